description: "Workplace bot for thanking a colleague with an award"
slots:
  nominee: {type: text}
  nominator: {type: text}
  team: {type: text, description: "nominee's team"}
  company_value: {type: choice, values: ["teamwork", "innovation", "customer focus", "integrity", "safety"]}
  reward: {type: choice, values: ["voucher", "day off", "charity donation", "lunch"]}
  points: {type: number}
  announce_on: {type: date}
  is_public: {type: boolean, description: "post on the company feed"}
