description: "Duvet shop assistant"
slots:
  bed_size: {type: choice, values: ["single", "double", "king", "super king"]}
  warmth: {type: choice, description: "summer is up to 7 tog, mid is 9 to 10.5, winter is 12 or more", values: ["summer", "mid", "winter"]}
  filling: {type: text, description: "what is inside the duvet"}
  cover_fabric: {type: text, description: "outer fabric"}
  hypoallergenic: {type: boolean}
  pillows: {type: number, description: "pillows to add"}
  budget: {type: number}
