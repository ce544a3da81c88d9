description: "Hiring beehives for crop pollination"
slots:
  crop: {type: text}
  pollinator: {type: choice, values: ["honeybee", "bumblebee", "mason bee"]}
  setting: {type: choice, values: ["open field", "polytunnel", "glasshouse"]}
  hives: {type: number}
  acres: {type: number}
  place_on: {type: date, description: "hives arrive"}
  remove_on: {type: date, description: "hives leave"}
  spraying: {type: boolean, description: "pesticide will be used during bloom"}
