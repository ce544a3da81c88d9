description: "Calibration lab booking for factory gauges"
slots:
  instrument: {type: text, examples: ["torque wrench", "micrometer"]}
  manufacturer: {type: text}
  discipline: {type: choice, description: "quantity measured", values: ["length", "mass", "pressure", "temperature", "electrical", "torque"]}
  where: {type: choice, values: ["lab", "on site"]}
  unit_count: {type: number}
  interval_months: {type: number}
  last_calibrated: {type: date}
  needed_back: {type: date}
  accredited_cert: {type: boolean, description: "ISO 17025 certificate required"}
