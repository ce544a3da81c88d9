description: "Muck and lime spreading contractor"
slots:
  product: {type: choice, description: "what is spread", values: ["slurry", "farmyard manure", "lime", "compost", "poultry litter"]}
  method: {type: choice, values: ["broadcast", "injected", "dribble bar"]}
  source_yard: {type: text, description: "where it is loaded"}
  target_field: {type: text, description: "where it is spread"}
  acres: {type: number}
  rate: {type: number, description: "tonnes per acre"}
  watercourse: {type: boolean, description: "a stream or ditch borders the field"}
  loader_provided: {type: boolean, description: "farmer supplies the loader"}
  date: {type: date}
