description: "Chip shop ordering"
slots:
  fish: {type: text, description: "kind of fish", examples: ["cod", "haddock"]}
  fishCount: {type: number, description: "pieces of fish"}
  chipCount: {type: number, description: "portions of chips"}
  cooking: {type: choice, description: "how the fish is done", values: ["battered", "breaded", "grilled"]}
  side: {type: choice, values: ["mushy peas", "curry sauce", "gravy", "beans", "pickled egg"]}
  saltVinegar: {type: boolean, description: "add salt and vinegar"}
  collectAt: {type: time}
