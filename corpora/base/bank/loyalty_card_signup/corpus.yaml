description: "Join a department store's rewards club"
slots:
  full_name: {type: text, description: "new member"}
  referrer: {type: text, description: "member who referred them"}
  birthday: {type: date}
  mobile: {type: phone}
  card_format: {type: choice, values: ["plastic", "digital", "key fob"]}
  interest: {type: choice, description: "favourite department", values: ["fashion", "home", "beauty", "tech", "food", "kids"]}
  marketing_opt_in: {type: boolean, description: "agrees to promotional messages"}
  is_student: {type: boolean}
