description: "DIY store paint mixing desk"
slots:
  newColour: {type: text, description: "colour to mix"}
  existingColour: {type: text, description: "colour currently on the surface"}
  finish: {type: choice, description: "sheen level", values: ["matt", "satin", "gloss"]}
  surface: {type: choice, description: "what is being painted", values: ["plaster", "wood", "metal", "masonry", "tile"]}
  litres: {type: number}
  exterior: {type: boolean, description: "for outdoor use"}
  addPrimer: {type: boolean}
  pickupTime: {type: time}
