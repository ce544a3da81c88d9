description: "Alumni office reunion replies"
slots:
  alumName: {type: text, description: "graduate's current name"}
  guestName: {type: text, description: "name of the plus-one"}
  classYear: {type: number, description: "year of graduation"}
  major: {type: text, description: "field of study"}
  event: {type: choice, description: "event attending", values: ["gala dinner", "campus tour", "football game", "lecture", "brunch"]}
  entree: {type: choice, description: "meal selection", values: ["beef", "chicken", "fish", "vegetarian"]}
  arrivalDate: {type: date}
  listPublicly: {type: boolean, description: "name may appear on the who's-coming list"}
