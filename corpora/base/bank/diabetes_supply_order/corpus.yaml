description: "Diabetes supplies reorder line"
slots:
  supply: {type: choice, values: ["test strips", "lancets", "sensors", "pen needles", "infusion sets", "glucose tablets"]}
  device_brand: {type: text, description: "make of the meter, sensor or pump"}
  diabetes_type: {type: choice, values: ["type 1", "type 2", "gestational"]}
  boxes_ordered: {type: number}
  boxes_left: {type: number, description: "boxes still at home"}
  prescriber: {type: text}
  needed_by: {type: date}
  signature_required: {type: boolean, description: "parcel must be signed for"}
