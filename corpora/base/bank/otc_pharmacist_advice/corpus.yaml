description: "Pharmacy chat: finding an over-the-counter remedy"
slots:
  ailment: {type: choice, values: ["hay fever", "heartburn", "cold", "constipation", "headache", "head lice", "travel sickness", "cold sore"]}
  format: {type: choice, description: "preferred form", values: ["tablets", "liquid", "spray", "cream", "chewable"]}
  for_whom: {type: choice, values: ["adult", "child", "baby"]}
  already_tried: {type: text, description: "product tried without success"}
  regular_medicine: {type: text, description: "prescription medicine taken regularly"}
  days_of_symptoms: {type: number}
  max_spend: {type: number}
  must_be_non_drowsy: {type: boolean}
