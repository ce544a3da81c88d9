description: "Video editing studio taking a job"
slots:
  project_title: {type: text}
  video_kind: {type: choice, values: ["advert", "tutorial", "music video", "documentary", "vlog", "event recap"]}
  aspect: {type: choice, values: ["landscape", "vertical", "square"]}
  raw_minutes: {type: number, description: "length of the supplied footage"}
  final_minutes: {type: number, description: "length of the finished cut"}
  music_genre: {type: text}
  subtitles: {type: boolean}
  deliver_by: {type: date}
  client_email: {type: email}
