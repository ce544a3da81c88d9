description: "Orthodontist's urgent repair line"
slots:
  appliance: {type: choice, description: "what the patient wears", values: ["fixed braces", "aligners", "retainer", "expander", "headgear"]}
  problem: {type: choice, values: ["poking wire", "loose bracket", "cracked", "lost", "does not fit"]}
  jaw: {type: choice, values: ["upper", "lower", "both"]}
  patient: {type: text}
  orthodontist: {type: text, description: "treating orthodontist"}
  happened_on: {type: date, description: "when the problem started"}
  repair_day: {type: date, description: "day of the repair visit"}
  in_pain: {type: boolean}
