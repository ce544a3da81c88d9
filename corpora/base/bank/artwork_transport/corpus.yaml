description: "Fine art collection and delivery"
slots:
  piece: {type: choice, values: ["painting", "sculpture", "print", "ceramic", "textile"]}
  title: {type: text, description: "name of the work"}
  artist: {type: text}
  collect_at: {type: text}
  deliver_at: {type: text}
  value: {type: number, description: "insured value"}
  crate: {type: boolean, description: "we must build a crate"}
  hang: {type: boolean, description: "install on arrival"}
