description: "Register office appointment to give notice of marriage"
slots:
  partner_one: {type: text, description: "the person contacting us"}
  partner_two: {type: text, description: "the person they are marrying"}
  ceremony_date: {type: date}
  appointment_date: {type: date, description: "day they come in to give notice"}
  appointment_time: {type: time}
  ceremony_type: {type: choice, values: ["civil marriage", "religious marriage", "civil partnership"]}
  nationality: {type: text, description: "nationality of the caller"}
  previously_married: {type: boolean, description: "either party has been married before"}
