description: "Magistrates' court fines office"
slots:
  case_ref: {type: text}
  court: {type: text, description: "court that imposed the fine"}
  offence: {type: choice, values: ["speeding", "no tv licence", "fare evasion", "littering", "drunk and disorderly"]}
  pay_today: {type: number}
  instalment: {type: number, description: "regular amount offered"}
  interval: {type: choice, values: ["weekly", "fortnightly", "monthly"]}
  first_due: {type: date}
  deduct_from_wages: {type: boolean}
