description: "Police licensing office: shotgun certificate administration"
slots:
  request: {type: choice, values: ["grant", "renewal", "change of address", "surrender"]}
  good_reason: {type: choice, description: "why the certificate is held", values: ["clay shooting", "pest control", "game", "collecting"]}
  applicant: {type: text}
  referee: {type: text, description: "character referee"}
  referee_job: {type: text, description: "referee's occupation"}
  years_known: {type: number, description: "how long the referee has known the applicant"}
  visit_date: {type: date, description: "home visit by the enquiry officer"}
  cabinet_fitted: {type: boolean, description: "a secure cabinet is installed"}
