description: "Change an existing triathlon entry"
slots:
  athlete: {type: text, description: "person currently entered"}
  replacement: {type: text, description: "person taking over the entry"}
  current_distance: {type: choice, description: "distance now entered", values: ["sprint", "olympic", "half", "full"]}
  new_distance: {type: choice, description: "distance wanted", values: ["sprint", "olympic", "half", "full"]}
  request: {type: choice, values: ["switch distance", "defer", "transfer", "withdraw"]}
  bib: {type: number, description: "race number"}
  injured: {type: boolean}
  email: {type: email}
