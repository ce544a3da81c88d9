description: "Addiction treatment admissions line"
slots:
  substance: {type: choice, description: "main substance", values: ["alcohol", "opioids", "cocaine", "cannabis", "benzodiazepines", "methamphetamine"]}
  program: {type: choice, values: ["detox", "residential", "outpatient", "sober house"]}
  client: {type: text, description: "person seeking treatment"}
  support_person: {type: text, description: "relative or friend who supports them"}
  last_use: {type: date}
  admit_date: {type: date}
  insurer: {type: text}
  prior_treatment: {type: boolean, description: "has been in treatment before"}
