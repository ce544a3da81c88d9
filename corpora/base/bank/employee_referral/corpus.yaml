description: "Internal bot for referring a candidate"
slots:
  candidate: {type: text}
  referrer: {type: text, description: "employee making the referral"}
  role: {type: text, description: "opening the candidate is put forward for"}
  relationship: {type: choice, values: ["ex-colleague", "friend", "relative", "classmate", "met once"]}
  seniority: {type: choice, values: ["junior", "mid", "senior", "executive"]}
  years_known: {type: number}
  years_experience: {type: number}
  candidate_aware: {type: boolean, description: "the candidate knows about the referral"}
