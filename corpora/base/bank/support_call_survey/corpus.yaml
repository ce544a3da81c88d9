description: "Follow-up survey after a support phone call"
slots:
  agent_name: {type: text, description: "who handled the call"}
  respondent: {type: text}
  call_topic: {type: choice, values: ["billing", "delivery", "login", "complaint", "upgrade"]}
  ease: {type: choice, description: "how easy it was to get help", values: ["easy", "okay", "difficult"]}
  hold_minutes: {type: number}
  attempts: {type: number, description: "times they had to call"}
  call_date: {type: date}
  resolved: {type: boolean}
