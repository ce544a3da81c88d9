description: "Retirement annuity quotation"
slots:
  fund: {type: number, description: "amount used to buy the annuity"}
  annuitantAge: {type: number, description: "age of the customer"}
  partnerAge: {type: number, description: "age of the spouse or partner"}
  frequency: {type: choice, description: "how often income is paid", values: ["monthly", "quarterly", "yearly"]}
  escalation: {type: choice, description: "how the income changes over time", values: ["level", "fixed increase", "inflation-linked"]}
  jointLife: {type: boolean, description: "income continues to a partner after death"}
  smoker: {type: boolean}
  healthCondition: {type: text, description: "main medical condition", examples: ["diabetes"]}
