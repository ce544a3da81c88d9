description: "Find a museum to visit"
slots:
  city: {type: text, description: "where to search"}
  subject: {type: choice, description: "what the museum is about", values: ["art", "natural history", "science", "military", "transport", "archaeology", "fashion", "maritime"]}
  free_entry: {type: boolean, description: "only museums with no admission charge"}
  visit_day: {type: date}
  arrive: {type: time, description: "when the visitor gets there"}
  leave: {type: time, description: "when the visitor must leave"}
  audience: {type: choice, description: "who is going", values: ["solo", "couple", "family", "school group"]}
  museum_name: {type: text, description: "museum the visitor chose"}
