description: "Home assistant building a routine"
slots:
  routine_name: {type: text}
  trigger_phrase: {type: text, description: "words that start the routine"}
  device: {type: choice, values: ["lights", "blinds", "fan", "kettle", "tv", "heater"]}
  action: {type: choice, values: ["on", "off", "toggle"]}
  run_time: {type: time, description: "scheduled time"}
  delay_minutes: {type: number, description: "wait before acting"}
  duration_minutes: {type: number, description: "how long until it reverts"}
  only_when_home: {type: boolean}
