description: "Supermarket delivery slot booking"
slots:
  delivery_date: {type: date, description: "day the shopping should arrive"}
  window_start: {type: time, description: "earliest time for the delivery"}
  window_end: {type: time, description: "latest time for the delivery"}
  postcode: {type: text, description: "delivery postcode"}
  allow_substitutions: {type: boolean, description: "replace out-of-stock items with similar ones"}
  drop_point: {type: choice, description: "where the driver puts the shopping", values: ["doorstep", "kitchen", "reception", "neighbour"]}
  packing: {type: choice, values: ["paper bags", "plastic bags", "loose"]}
