description: "Maternity self-referral"
slots:
  mother_name: {type: text, description: "the pregnant person"}
  partner_name: {type: text, description: "birth partner"}
  last_period: {type: date, description: "first day of the last period"}
  due_date: {type: date, description: "estimated due date"}
  weeks_pregnant: {type: number}
  previous_births: {type: number, description: "babies delivered before"}
  birth_setting: {type: choice, description: "preferred place of birth", values: ["home", "birth centre", "labour ward"]}
  feeding_plan: {type: choice, values: ["breast", "formula", "mixed"]}
  smoker: {type: boolean, description: "currently smokes"}
