description: "Espresso machine service"
slots:
  machineType: {type: choice, values: ["pod", "bean to cup", "manual espresso", "filter"]}
  symptom: {type: choice, values: ["no steam", "weak flow", "leak", "grinder jam", "not heating"]}
  setting: {type: choice, description: "where it is used", values: ["home", "office", "cafe"]}
  brand: {type: text}
  cupsPerDay: {type: number}
  monthsSinceDescale: {type: number}
  loanMachine: {type: boolean}
  callTime: {type: time, description: "best time to phone"}
