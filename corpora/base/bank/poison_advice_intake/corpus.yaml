description: "Poison advice line: details taken before the specialist speaks"
slots:
  substance: {type: text, description: "what the person was exposed to", examples: ["bleach", "berries"]}
  route: {type: choice, description: "how the exposure happened", values: ["swallowed", "inhaled", "skin", "eye"]}
  age_group: {type: choice, description: "age of the exposed person", values: ["infant", "child", "teen", "adult", "senior"]}
  exposed_person: {type: text, description: "name of the exposed person"}
  caller: {type: text, description: "name of the caller"}
  exposure_time: {type: time}
  symptom_time: {type: time, description: "when symptoms began"}
  has_vomited: {type: boolean}
  callback: {type: phone}
