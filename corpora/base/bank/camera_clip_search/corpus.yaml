description: "Home assistant searching security camera clips"
slots:
  camera: {type: choice, values: ["doorbell", "driveway", "backyard", "garage", "hallway"]}
  event: {type: choice, description: "what was detected", values: ["person", "vehicle", "package", "animal", "sound"]}
  person_name: {type: text, description: "recognised face to look for"}
  share_with: {type: text, description: "who the clip is sent to"}
  day: {type: date}
  from_time: {type: time}
  to_time: {type: time}
  with_audio: {type: boolean}
