description: "Basketball season ticket renewals"
slots:
  account_no: {type: text}
  plan: {type: choice, values: ["full season", "half season", "weekends", "10 games"]}
  current_section: {type: text}
  desired_section: {type: text}
  seat_count: {type: number}
  payment: {type: choice, values: ["upfront", "monthly", "quarterly"]}
  playoffs: {type: boolean, description: "opts in to playoff tickets"}
  call_time: {type: time, description: "when a rep may phone"}
