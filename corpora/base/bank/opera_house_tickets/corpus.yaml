description: "Opera and ballet house ticket line"
slots:
  production: {type: text, description: "title of the work"}
  art_form: {type: choice, values: ["opera", "ballet", "orchestral", "recital"]}
  performance: {type: choice, values: ["matinee", "evening"]}
  perf_date: {type: date}
  area: {type: choice, description: "part of the house", values: ["stalls", "dress circle", "gallery", "box"]}
  tickets: {type: number}
  max_price: {type: number, description: "per ticket"}
  restricted_view_ok: {type: boolean, description: "accepts a restricted view"}
