description: "Charity supporter care: changing a regular gift"
slots:
  supporterRef: {type: text, description: "supporter reference"}
  currentAmount: {type: number, description: "what they give now"}
  newAmount: {type: number, description: "what they will give"}
  frequency: {type: choice, description: "how often they will give", values: ["weekly", "monthly", "quarterly", "yearly"]}
  cause: {type: choice, description: "fund to support", values: ["clean water", "education", "emergency relief", "health", "hunger"]}
  country: {type: text, description: "country the gift should go to"}
  changeFrom: {type: date, description: "when the change takes effect"}
  paperMail: {type: boolean, description: "wants letters by post"}
