description: "Plant hire: diggers"
slots:
  weight_class: {type: choice, description: "machine size in tonnes", values: ["under 1t", "1-3t", "4-8t", "9t+"]}
  attachment: {type: choice, values: ["trenching bucket", "breaker", "auger", "grab", "grading bucket"]}
  gate_width_cm: {type: number, description: "narrowest access"}
  dig_depth_cm: {type: number}
  site_contact: {type: text, description: "person on site"}
  company: {type: text, description: "hiring firm"}
  start: {type: date}
  own_insurance: {type: boolean, description: "hirer has hired-in plant cover"}
