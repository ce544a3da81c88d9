description: "Correct the passenger name on a travel ticket"
slots:
  name_on_ticket: {type: text, description: "name as it is printed now"}
  correct_name: {type: text, description: "name as it should read"}
  cause: {type: choice, description: "why the name differs", values: ["typo", "marriage", "divorce", "nickname", "names swapped"]}
  id_document: {type: choice, description: "proof the passenger can show", values: ["passport", "driving licence", "national id"]}
  travel_date: {type: date}
  booked_direct: {type: boolean, description: "bought from the carrier and not an agency"}
  reply_email: {type: email}
