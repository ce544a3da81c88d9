description: "Motorbike insurance quote"
slots:
  bike_make: {type: text}
  engine_band: {type: choice, description: "engine size in cc", values: ["up to 125", "126-600", "over 600"]}
  cover: {type: choice, values: ["third party", "fire and theft", "comprehensive"]}
  overnight: {type: choice, description: "where it is kept", values: ["garage", "driveway", "street"]}
  rider_age: {type: number}
  no_claims_years: {type: number}
  pillion: {type: boolean, description: "carries passengers"}
  modified: {type: boolean}
  start_date: {type: date}
