description: "First enquiry about becoming a foster carer"
slots:
  enquirer: {type: text}
  job: {type: text, description: "enquirer's occupation"}
  town: {type: text, description: "where the enquirer lives"}
  placement_type: {type: choice, description: "kind of fostering", values: ["emergency", "respite", "short term", "long term", "parent and child"]}
  age_preference: {type: choice, description: "age of child", values: ["babies", "primary age", "teenagers"]}
  spare_rooms: {type: number, description: "unused bedrooms"}
  children_at_home: {type: number, description: "own children living at home"}
  can_drive: {type: boolean}
  home_visit: {type: date, description: "day for the social worker's visit"}
