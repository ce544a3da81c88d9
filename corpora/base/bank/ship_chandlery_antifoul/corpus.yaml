description: "Boatyard haul-out booking"
slots:
  vessel: {type: text, description: "boat's name"}
  owner: {type: text}
  keel: {type: choice, values: ["fin", "bilge", "long", "lifting", "none"]}
  work: {type: choice, description: "main job while ashore", values: ["antifoul", "survey", "anodes", "osmosis repair", "storage only"]}
  length_m: {type: number}
  draft_m: {type: number}
  lift_out: {type: date}
  relaunch: {type: date}
  mast_down: {type: boolean}
