description: "Quote for an office phone service"
slots:
  company: {type: text}
  current_provider: {type: text}
  seats: {type: number, description: "people who need a phone"}
  sites: {type: number, description: "offices"}
  device: {type: choice, values: ["desk phones", "cordless", "softphone"]}
  number_type: {type: choice, values: ["local", "toll-free", "international"]}
  call_recording: {type: boolean}
  go_live: {type: date}
  email: {type: email}
