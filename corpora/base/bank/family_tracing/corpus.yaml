description: "Tracing service for adults who have lost touch with family"
slots:
  sought_person: {type: text, description: "person being traced"}
  enquirer: {type: text}
  relationship: {type: choice, description: "what the sought person is to the enquirer", values: ["parent", "child", "sibling", "cousin", "former partner"]}
  last_known_town: {type: text}
  birth_town: {type: text}
  last_contact: {type: date}
  approx_age: {type: number, description: "sought person's age now"}
  occupation: {type: text, description: "sought person's job"}
  share_details: {type: boolean, description: "enquirer's details may be passed on"}
