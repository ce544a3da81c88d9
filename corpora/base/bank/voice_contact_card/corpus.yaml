description: "Assistant creating a new contact"
slots:
  name: {type: text}
  company: {type: text}
  introduced_by: {type: text}
  mobile: {type: phone}
  work_phone: {type: phone}
  group: {type: choice, values: ["family", "friends", "work", "medical", "trades", "school"]}
  birthday: {type: date}
  favourite: {type: boolean}
