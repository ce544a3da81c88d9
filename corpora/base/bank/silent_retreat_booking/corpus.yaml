description: "Monastery guesthouse retreats"
slots:
  retreat: {type: choice, values: ["silent", "guided", "working", "day visit"]}
  room: {type: choice, values: ["single", "shared", "hermitage", "camping"]}
  guest: {type: text}
  director: {type: text, description: "spiritual director requested"}
  tradition: {type: text, description: "guest's religious background", examples: ["Quaker", "Buddhist"]}
  arrive: {type: date}
  depart: {type: date}
  offering: {type: number, description: "donation per night"}
  first_retreat: {type: boolean}
