description: "Create a department store gift list"
slots:
  event: {type: choice, values: ["wedding", "baby", "housewarming", "graduation", "anniversary"]}
  registrant: {type: text, description: "person creating the list"}
  co_registrant: {type: text, description: "second person on the list"}
  event_date: {type: date}
  close_date: {type: date, description: "when the list stops taking purchases"}
  guest_count: {type: number}
  public: {type: boolean, description: "anyone can find the list by searching"}
  accept_cash: {type: boolean, description: "allow money contributions"}
