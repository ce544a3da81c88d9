description: "Recruiting bot collecting a professional reference"
slots:
  candidate: {type: text}
  referee: {type: text, description: "person giving the reference"}
  employer: {type: text, description: "where they worked together"}
  relation: {type: choice, description: "the referee's relation to the candidate", values: ["manager", "peer", "direct report", "client"]}
  strength: {type: choice, values: ["reliability", "leadership", "creativity", "communication", "technical skill"]}
  from_date: {type: date, description: "when they began working together"}
  to_date: {type: date}
  would_rehire: {type: boolean}
