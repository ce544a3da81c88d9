description: "Booking seasonal farm workers through an agency"
slots:
  task: {type: choice, values: ["picking", "planting", "pruning", "packing", "weeding"]}
  crop: {type: text}
  workers: {type: number, description: "labourers needed"}
  supervisors: {type: number}
  pay_basis: {type: choice, values: ["hourly", "piece rate", "day rate"]}
  accommodation: {type: boolean, description: "farm provides housing"}
  shift_start: {type: time}
  shift_end: {type: time}
