description: "Pre-operative phone assessment"
slots:
  procedure: {type: text, description: "planned operation", examples: ["hernia repair", "cataract"]}
  surgeon: {type: text}
  escort: {type: text, description: "adult taking the patient home"}
  anaesthetic: {type: choice, description: "preferred anaesthetic", values: ["general", "spinal", "local", "sedation"]}
  alcohol: {type: choice, description: "how often the patient drinks", values: ["never", "occasionally", "daily"]}
  surgery_date: {type: date}
  previous_surgery_date: {type: date, description: "date of the last operation"}
  blood_thinners: {type: boolean, description: "takes anticoagulants"}
  dentures: {type: boolean}
