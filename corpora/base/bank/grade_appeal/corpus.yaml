description: "University registry: appealing a mark"
slots:
  module: {type: text, description: "module the mark is for"}
  assessment: {type: choice, values: ["exam", "essay", "lab report", "presentation", "dissertation"]}
  grounds: {type: choice, description: "basis of the appeal", values: ["marking error", "illness", "bias", "procedure", "bereavement"]}
  mark_given: {type: number}
  mark_expected: {type: number, description: "mark the student believes is right"}
  marker: {type: text, description: "who marked it"}
  result_date: {type: date, description: "when the result was released"}
  spoke_to_marker: {type: boolean, description: "has already raised it informally"}
