description: "Replace a lost or damaged cafe loyalty stamp card"
slots:
  reason: {type: choice, values: ["lost", "damaged", "stolen", "new phone"]}
  stamps: {type: number, description: "stamps that were on the card"}
  free_drinks: {type: number, description: "rewards earned but not yet claimed"}
  usual_branch: {type: text, description: "branch normally visited"}
  pickup_branch: {type: text, description: "branch where the new card will be collected"}
  last_visit: {type: date}
  go_digital: {type: boolean, description: "use the app instead of a paper card"}
  email: {type: email}
