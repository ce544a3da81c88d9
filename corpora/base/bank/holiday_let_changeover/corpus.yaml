description: "Hosts book a turnover between short-let guests"
slots:
  listing: {type: text, description: "name of the rental property"}
  checkout_time: {type: time, description: "departing guests leave"}
  checkin_time: {type: time, description: "next guests arrive"}
  turnover_date: {type: date}
  beds_to_make: {type: number}
  next_guest_count: {type: number, description: "size of the arriving party"}
  entry_method: {type: choice, description: "how the crew gets in", values: ["lockbox", "smart lock", "host present", "neighbour"]}
  welcome_pack: {type: boolean, description: "leave a hamper"}
