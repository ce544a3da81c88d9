description: "Patent attorney intake"
slots:
  invention: {type: text, description: "short name of the invention", examples: ["bottle opener"]}
  inventor: {type: text}
  company: {type: text, description: "business that will own the rights"}
  field: {type: choice, values: ["mechanical", "software", "chemical", "medical device", "electronics"]}
  service: {type: choice, values: ["prior art search", "provisional", "full application", "infringement"]}
  disclosed: {type: boolean, description: "has been shown publicly"}
  has_prototype: {type: boolean}
  budget: {type: number}
  launch_date: {type: date}
