description: "Report a change of circumstances for housing benefit"
slots:
  claim_ref: {type: text}
  change: {type: choice, description: "what has changed", values: ["new job", "job ended", "rent change", "new baby", "partner left", "savings"]}
  change_date: {type: date, description: "when it took effect"}
  old_rent: {type: number, description: "weekly rent before"}
  new_rent: {type: number, description: "weekly rent now"}
  landlord: {type: text}
  evidence_by: {type: choice, description: "how proof will be supplied", values: ["upload", "post", "in person"]}
  in_arrears: {type: boolean, description: "behind with rent"}
