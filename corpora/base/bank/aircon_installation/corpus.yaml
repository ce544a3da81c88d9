description: "Air conditioning installation quote"
slots:
  system_type: {type: choice, values: ["wall split", "ducted", "window unit", "ceiling cassette"]}
  premises: {type: choice, description: "kind of property", values: ["house", "apartment", "office", "shop"]}
  room_count: {type: number, description: "rooms to cool"}
  area_sqm: {type: number, description: "total floor area in square metres"}
  preferred_brand: {type: text}
  wants_heating: {type: boolean, description: "should also heat"}
  replacing_old: {type: boolean, description: "an existing system must come out"}
  survey_date: {type: date}
