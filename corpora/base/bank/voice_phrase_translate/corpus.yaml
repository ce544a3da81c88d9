description: "Travel assistant translating a phrase"
slots:
  phrase: {type: text, description: "word or short phrase to translate"}
  source_language: {type: text}
  target_language: {type: text}
  register: {type: choice, values: ["polite", "casual"]}
  output: {type: choice, values: ["speak", "show text", "both"]}
  repeat_count: {type: number, description: "times to say it"}
  practice_time: {type: time, description: "when to be quizzed on it"}
  save: {type: boolean, description: "add to the phrasebook"}
