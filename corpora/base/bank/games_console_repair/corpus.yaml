description: "Games console repair"
slots:
  maker: {type: choice, description: "console manufacturer", values: ["Sony", "Microsoft", "Nintendo", "Valve"]}
  fault: {type: choice, values: ["no picture", "disc drive", "stick drift", "overheating", "no power"]}
  stuck_game: {type: text, description: "title of a game stuck inside"}
  opened_before: {type: boolean, description: "someone has already taken it apart"}
  deep_clean: {type: boolean, description: "add an internal clean"}
  return_method: {type: choice, values: ["collect", "post"]}
  customer: {type: text}
  mobile: {type: phone}
