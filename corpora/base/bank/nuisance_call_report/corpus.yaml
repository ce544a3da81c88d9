description: "Telecoms regulator: report unwanted calls"
slots:
  calling_number: {type: phone, description: "number that rang"}
  own_number: {type: phone}
  call_type: {type: choice, values: ["recorded", "live sales", "silent", "abusive"]}
  pitch: {type: text, description: "product or topic being pushed", examples: ["loans", "insulation"]}
  company: {type: text}
  call_count: {type: number}
  last_call_time: {type: time}
  on_optout_list: {type: boolean, description: "registered on the do-not-call list"}
