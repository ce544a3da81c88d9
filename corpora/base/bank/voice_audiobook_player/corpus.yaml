description: "Audiobook app voice control"
slots:
  title: {type: text}
  author: {type: text}
  narrator: {type: text}
  chapter: {type: number}
  sleep_minutes: {type: number, description: "sleep timer"}
  speed: {type: choice, values: ["slow", "normal", "fast"]}
  output: {type: choice, values: ["phone", "headphones", "car", "speaker"]}
  download: {type: boolean, description: "save for offline listening"}
