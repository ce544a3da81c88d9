description: "After-school club: changing who collects a child"
slots:
  child: {type: text, description: "child being collected"}
  collector: {type: text, description: "adult who will collect"}
  relationship: {type: choice, description: "collector's relation to the child", values: ["parent", "grandparent", "aunt or uncle", "sibling", "neighbour", "nanny"]}
  day: {type: date, description: "day the change applies"}
  usual_time: {type: time, description: "normal pickup time"}
  new_time: {type: time, description: "pickup time on that day"}
  password: {type: text, description: "word the collector will give at the door"}
  needs_dinner: {type: boolean, description: "child should be given the evening meal"}
  recurring: {type: boolean, description: "change repeats every week"}
