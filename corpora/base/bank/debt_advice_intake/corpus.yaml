description: "Debt charity first assessment"
slots:
  total_debt: {type: number}
  spare_monthly: {type: number, description: "left each month after essentials"}
  main_creditor: {type: text}
  debt_type: {type: choice, description: "largest debt", values: ["credit card", "payday loan", "rent", "tax", "utilities", "car finance"]}
  housing: {type: choice, values: ["owner", "renting", "with family", "homeless"]}
  stage: {type: choice, description: "how far recovery has gone", values: ["reminders", "collection agency", "court", "bailiffs"]}
  breathing_space: {type: boolean, description: "wants a 60 day pause"}
  appointment: {type: date}
