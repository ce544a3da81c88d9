description: "Developer platform bot for rate-limit increase requests"
slots:
  project_id: {type: text}
  api: {type: choice, values: ["geocoding", "translation", "speech", "payments", "image recognition", "email"]}
  environment: {type: choice, values: ["production", "staging", "development"]}
  current_rpm: {type: number, description: "present limit in requests per minute"}
  requested_rpm: {type: number}
  starts: {type: date}
  ends: {type: date, description: "last day of a temporary increase"}
  accepts_overage: {type: boolean, description: "agrees to overage charges"}
