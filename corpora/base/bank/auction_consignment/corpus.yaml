description: "Consign an item for sale at auction"
slots:
  object: {type: text, description: "what is being sold"}
  material: {type: text, description: "what it is made of"}
  period: {type: choice, description: "when it was made", values: ["before 1800", "1800s", "1900-1949", "1950 or later"]}
  condition: {type: choice, values: ["mint", "worn", "damaged", "restored"]}
  reserve: {type: number, description: "lowest acceptable sale price"}
  paid_price: {type: number, description: "what the seller originally paid"}
  has_provenance: {type: boolean, description: "papers showing its history exist"}
  drop_off_date: {type: date}
