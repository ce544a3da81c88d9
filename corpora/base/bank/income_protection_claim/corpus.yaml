description: "Claim on an income protection policy"
slots:
  policy_no: {type: text}
  occupation: {type: text}
  condition_group: {type: choice, values: ["back and joints", "mental health", "cancer", "heart", "injury", "infection"]}
  last_worked: {type: date}
  expected_return: {type: date}
  gross_monthly: {type: number, description: "usual pay"}
  sick_pay: {type: number, description: "monthly amount the employer still pays"}
  signed_off: {type: boolean, description: "has a doctor's note"}
