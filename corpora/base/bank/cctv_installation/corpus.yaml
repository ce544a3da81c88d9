description: "Home security camera installation"
slots:
  outdoor_cameras: {type: number}
  indoor_cameras: {type: number}
  connection: {type: choice, values: ["wired", "wireless"]}
  recording: {type: choice, description: "where footage is stored", values: ["cloud", "local", "none"]}
  resolution: {type: choice, values: ["1080p", "2K", "4K"]}
  monitoring: {type: boolean, description: "staffed monitoring subscription"}
  brand: {type: text}
  install_day: {type: date}
