description: "Replacement window quotes"
slots:
  style: {type: choice, values: ["casement", "sash", "bay", "skylight", "tilt and turn"]}
  priority: {type: choice, description: "main reason for replacing", values: ["warmth", "noise", "security", "appearance"]}
  frame_material: {type: text}
  frame_colour: {type: text}
  window_count: {type: number}
  door_count: {type: number}
  listed_building: {type: boolean}
  phone: {type: phone}
