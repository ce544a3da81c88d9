description: "Nightclub guest list and tables"
slots:
  entry: {type: choice, values: ["guest list", "queue jump", "table"]}
  music: {type: choice, description: "which room", values: ["house", "hip hop", "latin", "rock", "80s"]}
  bottle: {type: text, description: "drink for bottle service"}
  party_size: {type: number}
  spend: {type: number, description: "budget"}
  night: {type: date}
  eta: {type: time}
  promoter: {type: text, description: "promoter who referred the guest"}
  name: {type: text, description: "name on the door"}
