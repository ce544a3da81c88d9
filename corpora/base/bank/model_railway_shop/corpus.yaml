description: "Model train shop search"
slots:
  gauge: {type: choice, values: ["N", "OO", "HO", "O", "Z"]}
  stock_type: {type: choice, values: ["steam loco", "diesel loco", "coach", "wagon", "track"]}
  manufacturer: {type: text, description: "model maker"}
  railway: {type: text, description: "real railway company whose livery it wears"}
  quantity: {type: number}
  max_price: {type: number}
  sound_fitted: {type: boolean}
  weathered: {type: boolean, description: "finished to look dirty and used"}
