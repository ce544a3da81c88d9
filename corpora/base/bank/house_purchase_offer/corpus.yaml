description: "Submitting an offer on a house through the estate agent"
slots:
  property: {type: text, description: "address of the house being bid on"}
  offer_amount: {type: number, description: "price offered"}
  deposit_amount: {type: number, description: "cash the buyer puts down"}
  funding: {type: choice, values: ["cash", "mortgage", "bridging loan"]}
  buyer_position: {type: choice, values: ["first-time buyer", "needs to sell", "already sold", "investor"]}
  buyer_name: {type: text}
  solicitor: {type: text, description: "buyer's legal representative"}
  subject_to_survey: {type: boolean, description: "offer depends on a survey"}
