description: "Residents' desk: key fobs for an apartment block"
slots:
  reason: {type: choice, description: "why a fob is needed", values: ["lost", "stolen", "not working", "extra"]}
  access_zone: {type: choice, description: "area it must open besides the front door", values: ["car park", "gym", "bike store", "roof terrace", "bin room"]}
  unit: {type: text, description: "apartment number"}
  resident: {type: text, description: "leaseholder or tenant making the request"}
  collector: {type: text, description: "who picks the fob up"}
  quantity: {type: number, description: "fobs wanted"}
  deactivate_old: {type: boolean}
  pickup_day: {type: date}
