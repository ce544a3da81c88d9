description: "Hire live musicians for an event"
slots:
  ensemble: {type: choice, values: ["solo", "duo", "trio", "quartet", "full band"]}
  genre: {type: text, examples: ["jazz", "folk"]}
  instrument: {type: text, description: "instrument that must feature"}
  first_song: {type: text, description: "requested opening song"}
  event_date: {type: date}
  sets: {type: number}
  set_minutes: {type: number}
  own_pa: {type: boolean, description: "venue has a sound system"}
