description: "Livestock transport booking"
slots:
  species: {type: choice, description: "animals to be carried", values: ["cattle", "sheep", "pigs", "goats", "poultry"]}
  breed: {type: text}
  head_count: {type: number, description: "how many animals"}
  origin: {type: text, description: "farm or market of loading"}
  destination: {type: text, description: "where they are unloaded"}
  load_time: {type: time}
  haul_date: {type: date}
  shared_load_ok: {type: boolean, description: "may travel with another farmer's stock"}
