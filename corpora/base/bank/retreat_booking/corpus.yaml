description: "Wellness retreat stays"
slots:
  focus: {type: choice, values: ["yoga", "meditation", "detox", "fitness", "sleep"]}
  room: {type: choice, values: ["single", "shared", "suite"]}
  arrive: {type: date}
  depart: {type: date}
  guest: {type: text}
  roommate: {type: text, description: "friend to share with"}
  diet: {type: text}
  phone_free: {type: boolean, description: "hands in devices on arrival"}
