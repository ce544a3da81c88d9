description: "Soil sampling service for farms"
slots:
  test: {type: choice, values: ["pH", "nutrients", "nematodes", "organic matter", "heavy metals"]}
  land_use: {type: choice, values: ["arable", "grassland", "vineyard", "vegetables"]}
  farm_name: {type: text}
  field_count: {type: number}
  depth_cm: {type: number, description: "sampling depth"}
  gps_mapping: {type: boolean}
  last_spread: {type: date, description: "when manure or lime was last applied"}
  sample_day: {type: date}
