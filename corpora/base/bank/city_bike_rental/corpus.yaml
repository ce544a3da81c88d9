description: "Bicycle rental for tourists"
slots:
  bikeType: {type: choice, values: ["city", "electric", "mountain", "road", "tandem", "cargo"]}
  bikeCount: {type: number, description: "bikes to rent"}
  helmetCount: {type: number, description: "helmets to rent"}
  collectAt: {type: time}
  returnAt: {type: time}
  riderHeight: {type: choice, description: "height band of the lead rider", values: ["under 160 cm", "160-180 cm", "over 180 cm"]}
  theftCover: {type: boolean, description: "buys theft insurance"}
  hotel: {type: text, description: "hotel to deliver to"}
