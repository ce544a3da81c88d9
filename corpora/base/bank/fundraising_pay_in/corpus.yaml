description: "Charity office: lending collection kit and banking the takings"
slots:
  fundraiser: {type: text, description: "person who raised the money"}
  event: {type: text, description: "what they did", examples: ["quiz", "head shave"]}
  cash_total: {type: number}
  online_total: {type: number}
  pay_in: {type: choice, description: "how the cash will reach the charity", values: ["bank branch", "website", "in person", "post"]}
  thanks: {type: choice, description: "form of thanks wanted", values: ["certificate", "letter", "social media", "none"]}
  event_date: {type: date}
  pay_in_date: {type: date}
  employer_match: {type: boolean}
