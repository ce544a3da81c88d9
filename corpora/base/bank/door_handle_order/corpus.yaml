description: "Ironmongery shop"
slots:
  handle_style: {type: choice, values: ["lever", "knob", "pull bar"]}
  function: {type: choice, description: "passage has no lock, privacy has a thumb turn, keyed has a key", values: ["passage", "privacy", "keyed"]}
  finish: {type: text, description: "finish wanted"}
  existing_finish: {type: text, description: "finish of the handles being replaced"}
  pairs: {type: number}
  door_thickness_mm: {type: number}
  fire_rated: {type: boolean}
  add_hinges: {type: boolean}
