description: "Hotel group room blocks"
slots:
  group_name: {type: text, description: "name the block is listed under"}
  coordinator: {type: text}
  event_kind: {type: choice, values: ["wedding", "family reunion", "sports team", "conference", "class reunion"]}
  king_rooms: {type: number, description: "rooms with one bed"}
  double_rooms: {type: number, description: "rooms with two beds"}
  first_night: {type: date}
  cutoff: {type: date, description: "date unsold rooms are released"}
  billing: {type: choice, description: "who pays", values: ["each guest", "organiser", "split"]}
  hospitality_suite: {type: boolean}
