description: "Composer's assistant taking a custom music commission"
slots:
  client: {type: text, description: "commissioning company"}
  lead_instrument: {type: text}
  reference_artist: {type: text, description: "artist it should sound like"}
  usage: {type: choice, values: ["radio ad", "podcast intro", "video game", "phone hold", "film"]}
  tempo: {type: choice, values: ["slow", "medium", "fast"]}
  length_seconds: {type: number}
  revision_rounds: {type: number}
  vocals: {type: boolean}
