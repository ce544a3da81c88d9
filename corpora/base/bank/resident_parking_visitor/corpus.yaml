description: "Visitor vouchers for a controlled parking zone"
slots:
  resident: {type: text}
  guest: {type: text}
  guest_plate: {type: text}
  zone: {type: choice, values: ["north", "south", "central", "riverside"]}
  guest_kind: {type: choice, values: ["social", "carer", "tradesperson"]}
  arrives: {type: date}
  departs: {type: date}
  electric: {type: boolean, description: "the guest's vehicle is fully electric"}
