description: "Pavement licence for outdoor seating"
slots:
  business: {type: text}
  street: {type: text}
  tables: {type: number}
  chairs: {type: number}
  barrier: {type: choice, description: "what encloses the area", values: ["planters", "rope", "screens", "none"]}
  term: {type: choice, values: ["summer", "all year"]}
  set_out: {type: time, description: "furniture goes out"}
  cleared_by: {type: time, description: "furniture is taken in"}
  heaters: {type: boolean}
