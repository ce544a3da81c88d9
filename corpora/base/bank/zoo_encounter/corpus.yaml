description: "Zoo keeper experiences"
slots:
  animal: {type: text, description: "animal to meet", examples: ["giraffes", "meerkats"]}
  experience: {type: choice, values: ["feeding", "keeper for a day", "photography", "sleepover"]}
  visit_date: {type: date}
  participants: {type: number, description: "people taking part"}
  onlookers: {type: number, description: "people who only watch"}
  youngest: {type: choice, description: "age of the youngest participant", values: ["under 8", "8-15", "16+"]}
  is_gift: {type: boolean}
  contact_phone: {type: phone}
