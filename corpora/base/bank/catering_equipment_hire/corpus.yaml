description: "Tableware and furniture hire"
slots:
  chair_style: {type: choice, values: ["folding", "banquet", "stool", "bench"]}
  table_shape: {type: choice, values: ["round", "rectangular", "high-top"]}
  chairs: {type: number, description: "seats"}
  tables: {type: number}
  linen_colour: {type: text}
  glassware: {type: text, description: "kind of glass"}
  return_dirty: {type: boolean, description: "we do the washing up"}
  delivery_day: {type: date}
  collection_day: {type: date}
