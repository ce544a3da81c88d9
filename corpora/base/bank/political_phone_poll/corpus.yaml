description: "Telephone opinion poll before a local election"
slots:
  age_band: {type: choice, values: ["18-29", "30-44", "45-64", "65+"]}
  top_issue: {type: choice, values: ["housing", "crime", "schools", "transport", "taxes", "environment", "health"]}
  vote_method: {type: choice, values: ["polling station", "mail", "proxy"]}
  preferred_candidate: {type: text, description: "who they will vote for"}
  previous_candidate: {type: text, description: "who they voted for last time"}
  postcode: {type: text}
  likelihood: {type: number, description: "likelihood of voting, 0 to 10"}
  registered: {type: boolean, description: "registered to vote"}
