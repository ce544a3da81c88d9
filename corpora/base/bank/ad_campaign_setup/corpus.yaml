description: "Marketing agency bot briefing a paid campaign"
slots:
  product: {type: text, description: "what is advertised"}
  target_city: {type: text}
  goal: {type: choice, values: ["awareness", "leads", "sales", "app installs", "hiring"]}
  platform: {type: choice, values: ["search", "social", "video", "display"]}
  daily_budget: {type: number}
  total_budget: {type: number}
  launch_date: {type: date}
  end_date: {type: date}
  has_creative: {type: boolean, description: "ad artwork is ready"}
