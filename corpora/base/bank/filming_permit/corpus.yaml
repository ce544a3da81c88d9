description: "City film office permits"
slots:
  title: {type: text, description: "name of the production"}
  company: {type: text, description: "production company"}
  production: {type: choice, values: ["feature", "tv", "advert", "music video", "student", "documentary"]}
  location: {type: text}
  crew_size: {type: choice, values: ["1-5", "6-25", "26+"]}
  call_time: {type: time, description: "crew arrives"}
  wrap_time: {type: time, description: "crew leaves"}
  shoot_date: {type: date}
  road_closure: {type: boolean}
