description: "Comic shop standing orders"
slots:
  add_series: {type: text, description: "series to start reserving"}
  drop_series: {type: text, description: "series to stop reserving"}
  start_issue: {type: number, description: "first issue to reserve"}
  copies: {type: number, description: "copies of each issue"}
  cover: {type: choice, values: ["regular", "variant", "blank"]}
  fulfilment: {type: choice, values: ["hold in store", "ship"]}
  bag_and_board: {type: boolean, description: "protective sleeve and backing card"}
  customer: {type: text}
