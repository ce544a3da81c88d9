description: "Radiology scheduling desk"
slots:
  modality: {type: choice, description: "type of scan", values: ["MRI", "CT", "ultrasound", "X-ray", "mammogram", "bone density"]}
  body_region: {type: text, description: "what is being scanned", examples: ["hip", "liver"]}
  referrer: {type: text, description: "doctor who sent the patient"}
  patient: {type: text}
  referral_date: {type: date, description: "date on the referral letter"}
  scan_date: {type: date, description: "date of the scan"}
  metal_implant: {type: boolean, description: "patient has metal or a device in the body"}
  claustrophobic: {type: boolean, description: "patient is anxious in enclosed spaces"}
  site: {type: choice, description: "where the scan happens", values: ["hospital", "clinic", "mobile unit"]}
