description: "Generator rental"
slots:
  use_case: {type: choice, description: "what it will power", values: ["construction", "outdoor event", "home backup", "film shoot"]}
  fuel: {type: choice, values: ["diesel", "petrol", "propane", "battery"]}
  kva: {type: number, description: "output required"}
  hire_days: {type: number, description: "length of hire in days"}
  silenced: {type: boolean, description: "needs a low-noise set"}
  site_town: {type: text}
  deliver_by: {type: time, description: "time it must arrive"}
  collect_after: {type: time, description: "time it can be taken away"}
