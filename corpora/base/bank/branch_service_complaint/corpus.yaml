description: "Complaint about a visit to a bank branch"
slots:
  branch: {type: text}
  staff_member: {type: text}
  customer_name: {type: text}
  issue: {type: choice, values: ["long wait", "rude staff", "wrong advice", "accessibility", "privacy", "closed early"]}
  severity: {type: choice, description: "how upset the customer is", values: ["mild", "moderate", "severe"]}
  arrived: {type: time}
  served: {type: time, description: "when they were finally seen"}
  visit_date: {type: date}
  wants_reply: {type: boolean}
