description: "Winter activity desk at an arctic resort"
slots:
  activity: {type: choice, values: ["reindeer sleigh", "snowshoeing", "ice fishing", "cross-country skiing", "snowmobile"]}
  duration: {type: choice, values: ["1 hour", "3 hours", "full day"]}
  date: {type: date}
  start_time: {type: time}
  drivers: {type: number, description: "people who will drive"}
  passengers: {type: number, description: "people who only ride"}
  cabin_name: {type: text, description: "where the guest stays"}
  needs_clothing: {type: boolean}
