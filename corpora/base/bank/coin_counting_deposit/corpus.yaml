description: "Bank cash centre: arrange a bulk takings deposit"
slots:
  organisation: {type: text}
  depositor: {type: text, description: "person handing over the money"}
  coin_total: {type: number, description: "value in coins"}
  note_total: {type: number, description: "value in banknotes"}
  method: {type: choice, values: ["counter", "night safe", "courier pickup"]}
  regularity: {type: choice, values: ["one-off", "weekly", "monthly"]}
  deposit_day: {type: date}
  bagged: {type: boolean, description: "coins are sorted into bags"}
