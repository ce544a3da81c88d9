description: "Find a social dance night"
slots:
  style: {type: choice, values: ["salsa", "tango", "swing", "ballroom", "line dancing", "ceilidh"]}
  role: {type: choice, values: ["lead", "follow", "both"]}
  city: {type: text}
  evening: {type: date}
  live_band: {type: boolean, description: "wants live music"}
  has_partner: {type: boolean}
  max_cover: {type: number, description: "entry price limit"}
  event: {type: text, description: "event chosen"}
