description: "Collecting parental consent for a school trip"
slots:
  pupil: {type: text}
  emergency_name: {type: text, description: "emergency contact"}
  emergency_phone: {type: phone}
  destination: {type: text, description: "where the trip goes"}
  lunch: {type: choice, values: ["home packed", "school packed", "buy there"]}
  swim_ability: {type: choice, values: ["non-swimmer", "beginner", "confident"]}
  contribution: {type: number, description: "amount paid toward the trip"}
  spending_money: {type: number, description: "pocket money the pupil will carry"}
  photos_allowed: {type: boolean, description: "pupil may be photographed"}
