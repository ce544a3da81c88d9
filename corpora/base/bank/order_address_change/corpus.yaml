description: "Change the delivery details of an online order"
slots:
  order_id: {type: text}
  old_address: {type: text, description: "street address currently on the order"}
  new_address: {type: text, description: "street address to deliver to instead"}
  addressee: {type: text, description: "name on the parcel"}
  address_kind: {type: choice, description: "what the new address is", values: ["home", "workplace", "hotel", "pickup shop"]}
  speed: {type: choice, values: ["standard", "express"]}
  signature: {type: boolean, description: "signature required"}
  save_default: {type: boolean, description: "use the new address for future orders"}
