description: "Open a savings account for a child"
slots:
  childName: {type: text}
  adultName: {type: text, description: "adult opening the account"}
  relation: {type: choice, description: "what the adult is to the child", values: ["parent", "grandparent", "aunt or uncle", "guardian", "godparent"]}
  childAge: {type: number}
  openingDeposit: {type: number, description: "first lump sum"}
  monthlyDeposit: {type: number, description: "regular amount"}
  access: {type: choice, description: "when money can be taken out", values: ["anytime", "with notice", "at 18"]}
  debitCard: {type: boolean, description: "child gets a card"}
