description: "Flat-pack furniture assembly"
slots:
  item: {type: text, description: "the piece to build", examples: ["wardrobe", "desk"]}
  retailer: {type: text, description: "shop it came from"}
  box_count: {type: number, description: "number of cartons"}
  floor_number: {type: number, description: "storey it will be built on"}
  wall_fixing: {type: boolean, description: "anchor it to the wall"}
  remove_packaging: {type: boolean, description: "take the cardboard away"}
  slot: {type: choice, description: "part of the day", values: ["morning", "afternoon", "evening"]}
  job_date: {type: date}
