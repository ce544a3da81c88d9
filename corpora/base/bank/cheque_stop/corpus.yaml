description: "Stop payment on a cheque"
slots:
  payee: {type: text, description: "who the cheque was made out to"}
  accountHolder: {type: text, description: "name on the account"}
  chequeNumber: {type: text, description: "serial number of the cheque"}
  amount: {type: number, description: "face value"}
  writtenOn: {type: date, description: "date written on the cheque"}
  stopReason: {type: choice, values: ["lost", "stolen", "wrong amount", "duplicate", "dispute"]}
  accountType: {type: choice, description: "account it is drawn on", values: ["personal", "business", "joint", "charity"]}
  reissue: {type: boolean, description: "send a replacement payment"}
