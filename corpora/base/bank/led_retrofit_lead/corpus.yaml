description: "Lead intake for a commercial LED retrofit firm"
slots:
  business: {type: text, description: "prospect's company"}
  site_town: {type: text}
  premises: {type: choice, values: ["warehouse", "office", "shop", "school", "factory", "car park"]}
  motivation: {type: choice, description: "main reason for the project", values: ["cut costs", "sustainability", "compliance", "brighter light"]}
  fixture_count: {type: number}
  site_count: {type: number, description: "number of buildings"}
  owns_building: {type: boolean}
  callback_phone: {type: phone}
  callback_time: {type: time}
