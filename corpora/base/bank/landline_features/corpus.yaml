description: "Home phone calling features"
slots:
  landline: {type: phone, description: "the customer's line"}
  divert_to: {type: phone, description: "number calls are forwarded to"}
  feature: {type: choice, values: ["call divert", "voicemail", "caller display", "call barring", "call waiting"]}
  request: {type: choice, values: ["add", "remove"]}
  rings: {type: number, description: "rings before it takes effect"}
  start_day: {type: date}
  ex_directory: {type: boolean, description: "keep the number out of the phone book"}
