description: "Personalised soft toy workshop"
slots:
  animal: {type: text}
  fur_colour: {type: text}
  toy_name: {type: text, description: "name given to the toy"}
  child_name: {type: text, description: "child who receives it"}
  firmness: {type: choice, description: "stuffing", values: ["soft", "medium", "firm"]}
  outfit: {type: choice, values: ["none", "pyjamas", "superhero", "princess", "sports kit"]}
  voice_recording: {type: boolean}
  height_cm: {type: number}
