description: "Web agency qualifying a new site project"
slots:
  business: {type: text}
  admired_site: {type: text, description: "a site they would like to resemble"}
  site_type: {type: choice, values: ["brochure", "online shop", "booking", "blog", "membership"]}
  copy_by: {type: choice, description: "who writes the text", values: ["client", "agency", "shared"]}
  page_count: {type: number}
  budget: {type: number}
  kickoff: {type: date}
  launch: {type: date}
  has_domain: {type: boolean}
