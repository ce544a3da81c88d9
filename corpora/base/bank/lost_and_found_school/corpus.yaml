description: "School lost property office"
slots:
  item: {type: text, description: "what was lost", examples: ["water bottle", "cardigan"]}
  colour: {type: text}
  brand: {type: text}
  area: {type: choice, description: "where it was last seen", values: ["playground", "gym", "cafeteria", "classroom", "bus", "library"]}
  key_stage: {type: choice, description: "pupil's age band", values: ["4-7", "8-11", "12+"]}
  lost_on: {type: date}
  collect_on: {type: date}
  name_labelled: {type: boolean, description: "the item has the pupil's name on it"}
