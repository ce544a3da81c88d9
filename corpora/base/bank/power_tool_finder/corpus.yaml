description: "Power tool sales advisor"
slots:
  tool: {type: text, description: "kind of tool to buy", examples: ["drill", "jigsaw"]}
  work_material: {type: text, description: "what the tool will be used on"}
  brand: {type: text}
  cordless: {type: boolean}
  voltage: {type: number, description: "battery platform in volts"}
  max_spend: {type: number}
  usage: {type: choice, description: "how heavily it will be used", values: ["occasional", "hobby", "trade"]}
  include_battery: {type: boolean, description: "sell with a battery rather than as a bare unit"}
