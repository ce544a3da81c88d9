description: "Book a preview appointment before a house-contents auction"
slots:
  visitor: {type: text}
  companion: {type: text, description: "person coming along"}
  interest: {type: text, description: "kind of goods to inspect"}
  preview_date: {type: date}
  arrive: {type: time}
  leave: {type: time}
  buyer_kind: {type: choice, values: ["collector", "dealer", "decorator", "museum"]}
  catalogue: {type: boolean, description: "wants a printed catalogue"}
  step_free: {type: boolean, description: "needs step-free access"}
