description: "Travel insurer: claim for a cancelled trip"
slots:
  cause: {type: choice, values: ["illness", "bereavement", "jury service", "job loss", "weather", "strike"]}
  booked_on: {type: date}
  departure: {type: date}
  trip_cost: {type: number}
  refunded: {type: number, description: "already returned by the operator"}
  operator: {type: text, description: "airline or tour company"}
  destination: {type: text}
  travellers: {type: number}
  has_evidence: {type: boolean}
