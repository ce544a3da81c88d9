description: "Hot drinks trolley orders in an office building"
slots:
  drink: {type: choice, values: ["tea", "coffee", "hot chocolate", "soup"]}
  milk: {type: choice, values: ["none", "whole", "skimmed", "plant"]}
  sugars: {type: number}
  cups: {type: number}
  snack: {type: text}
  deliver_to: {type: text, description: "person receiving the order"}
  charge_to: {type: text, description: "person paying"}
  time: {type: time}
  extra_hot: {type: boolean}
