description: "Ocean forwarder bot setting up shipment alerts"
slots:
  container_no: {type: text, examples: ["MSCU1234567"]}
  load_port: {type: text, description: "port of loading"}
  discharge_port: {type: text}
  shipping_line: {type: text}
  alert_event: {type: choice, description: "event that triggers the alert", values: ["departure", "arrival", "delay", "customs release", "delivery"]}
  channel: {type: choice, values: ["email", "sms", "webhook"]}
  mobile: {type: phone}
  include_weekends: {type: boolean, description: "send alerts on Saturdays and Sundays"}
