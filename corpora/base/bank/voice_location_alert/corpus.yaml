description: "Phone assistant setting a location-triggered note"
slots:
  note: {type: text, description: "short subject of the alert"}
  location: {type: text, description: "place that triggers it"}
  trigger: {type: choice, values: ["arriving", "leaving", "nearby"]}
  alert_style: {type: choice, values: ["sound", "vibrate", "spoken", "silent banner"]}
  radius_m: {type: number}
  active_from: {type: time}
  active_until: {type: time}
  repeat: {type: boolean, description: "fire every time rather than once"}
