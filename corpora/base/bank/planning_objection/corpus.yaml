description: "Comment on a planning application"
slots:
  application_ref: {type: text}
  site_address: {type: text, description: "address of the proposed development"}
  home_address: {type: text, description: "commenter's own address"}
  stance: {type: choice, values: ["object", "support", "neutral"]}
  concern: {type: choice, description: "main planning issue", values: ["privacy", "loss of light", "traffic", "noise", "wildlife", "appearance"]}
  proposal: {type: text, description: "what is being built", examples: ["extension", "flats"]}
  speak_at_committee: {type: boolean}
  signatures: {type: number, description: "names on any petition"}
