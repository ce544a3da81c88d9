description: "Change a cable TV package"
slots:
  add_pack: {type: choice, description: "channel pack to add", values: ["sports", "movies", "kids", "documentaries", "music"]}
  drop_pack: {type: choice, description: "channel pack to remove", values: ["sports", "movies", "kids", "documentaries", "music"]}
  boxes: {type: number, description: "set-top boxes"}
  budget: {type: number, description: "monthly ceiling"}
  must_have_channel: {type: text}
  uhd: {type: boolean, description: "4K service"}
  change_date: {type: date}
