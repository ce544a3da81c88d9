description: "Apply for a police background certificate"
slots:
  level: {type: choice, values: ["basic", "standard", "enhanced"]}
  purpose: {type: choice, values: ["employment", "volunteering", "visa", "adoption", "licence"]}
  surname: {type: text, description: "current surname"}
  previous_surname: {type: text}
  role: {type: text, description: "job or role applied for"}
  birth_date: {type: date}
  needed_by: {type: date}
  lived_abroad: {type: boolean, description: "in the past five years"}
