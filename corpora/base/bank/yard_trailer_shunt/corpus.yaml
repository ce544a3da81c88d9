description: "Yard management bot tasking the shunter"
slots:
  trailer_id: {type: text}
  carrier: {type: text}
  from_door: {type: number}
  to_door: {type: number}
  trailer_type: {type: choice, values: ["dry van", "reefer", "flatbed", "tanker", "curtainsider"]}
  load_state: {type: choice, values: ["empty", "partial", "full"]}
  needed_by: {type: time}
  sealed: {type: boolean}
