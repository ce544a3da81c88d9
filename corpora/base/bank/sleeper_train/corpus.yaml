description: "Overnight train berths"
slots:
  from_city: {type: text, description: "boarding station"}
  to_city: {type: text, description: "where the passenger wakes up"}
  night: {type: date, description: "night of departure"}
  accommodation: {type: choice, values: ["seat", "couchette", "private cabin", "ensuite suite"]}
  bunk: {type: choice, description: "berth level", values: ["upper", "lower"]}
  adults: {type: number}
  children: {type: number}
  breakfast: {type: boolean, description: "add breakfast"}
