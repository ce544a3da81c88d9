description: "Speech and language therapy intake"
slots:
  difficulty: {type: choice, description: "main concern", values: ["stammer", "late talking", "speech sounds", "swallowing", "voice", "aphasia"]}
  client: {type: text, description: "person who needs therapy"}
  caller: {type: text, description: "person making the enquiry"}
  client_age: {type: number, description: "age in years"}
  sessions_per_month: {type: number}
  home_language: {type: text, description: "language spoken at home"}
  delivery: {type: choice, description: "where therapy is given", values: ["clinic", "school", "video", "home visit"]}
  hearing_tested: {type: boolean, description: "has had a hearing test"}
