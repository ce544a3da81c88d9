description: "Saved search for farm equipment auctions"
slots:
  machine: {type: choice, values: ["tractor", "combine", "baler", "plough", "trailer", "sprayer"]}
  make: {type: text}
  county: {type: text}
  max_hours: {type: number, description: "most engine hours"}
  earliest_year: {type: number, description: "oldest build year"}
  max_bid: {type: number}
  running_only: {type: boolean, description: "must be in working order"}
  alert_frequency: {type: choice, values: ["instant", "daily", "weekly"]}
