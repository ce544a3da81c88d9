description: "Multi-country rail pass sales"
slots:
  home_country: {type: text, description: "country of residence"}
  first_country: {type: text, description: "country where the journey starts"}
  age_band: {type: choice, description: "traveller's age", values: ["under 12", "12-27", "28-59", "60+"]}
  travel_class: {type: choice, values: ["first", "second"]}
  travel_days: {type: number, description: "days of train travel on the pass"}
  travellers: {type: number}
  start_date: {type: date}
  mobile_pass: {type: boolean, description: "wants the pass on a phone rather than paper"}
