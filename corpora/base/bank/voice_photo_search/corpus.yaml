description: "Assistant finding photos and making a slideshow"
slots:
  person: {type: text, description: "who must be in the pictures"}
  place: {type: text, description: "where they were taken"}
  object: {type: text, description: "thing shown", examples: ["sunset", "boat"]}
  taken_after: {type: date}
  taken_before: {type: date}
  media: {type: choice, values: ["photos", "videos", "screenshots", "selfies"]}
  order: {type: choice, values: ["newest first", "oldest first", "shuffle"]}
  favourites_only: {type: boolean}
