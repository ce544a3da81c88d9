description: "Smart washer-dryer voice control"
slots:
  load: {type: text, description: "what is being washed", examples: ["towels", "jeans"]}
  stain: {type: text, description: "stain to treat"}
  cycle: {type: choice, values: ["cotton", "delicate", "wool", "quick", "eco", "bedding"]}
  dry_level: {type: choice, values: ["none", "iron dry", "cupboard dry"]}
  temperature: {type: number}
  spin_rpm: {type: number}
  finish_by: {type: time}
  extra_rinse: {type: boolean}
