description: "Garage door repairs"
slots:
  door_style: {type: choice, description: "how the door opens", values: ["roller", "up and over", "sectional", "side hinged"]}
  failed_part: {type: choice, values: ["spring", "motor", "remote", "cable", "lock", "panel"]}
  door_material: {type: text, examples: ["steel", "timber"]}
  width_ft: {type: number}
  height_ft: {type: number}
  car_trapped: {type: boolean, description: "a vehicle is shut inside"}
  surname: {type: text}
