description: "Minor injuries unit pre-registration"
slots:
  injury: {type: choice, description: "kind of injury", values: ["cut", "burn", "sprain", "bite", "head injury", "object in eye"]}
  body_part: {type: text, description: "part of the body that is hurt", examples: ["wrist", "left knee"]}
  patient_name: {type: text, description: "person who is injured"}
  companion_name: {type: text, description: "person coming in with the patient"}
  injury_time: {type: time, description: "when the injury happened"}
  arrival_time: {type: time, description: "when the patient expects to arrive"}
  pain_level: {type: choice, values: ["mild", "moderate", "severe"]}
  can_walk: {type: boolean, description: "patient can walk unaided"}
