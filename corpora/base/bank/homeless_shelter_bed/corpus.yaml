description: "Night shelter bed line"
slots:
  guest_name: {type: text, description: "person needing a bed"}
  caseworker: {type: text, description: "support worker, if any"}
  household: {type: choice, description: "who needs shelter", values: ["single man", "single woman", "couple", "family"]}
  slept_last_night: {type: choice, values: ["street", "car", "friend's home", "hospital", "another shelter"]}
  nights: {type: number, description: "nights needed"}
  party_size: {type: number, description: "people in total"}
  area: {type: text, description: "part of town"}
  arrival: {type: time}
  lower_bunk: {type: boolean, description: "needs a bottom bunk"}
