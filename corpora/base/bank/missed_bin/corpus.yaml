description: "Council waste line for missed collections and bin problems"
slots:
  bin: {type: choice, description: "which container", values: ["general", "recycling", "garden", "food", "glass"]}
  problem: {type: choice, values: ["missed", "damaged", "stolen", "spillage"]}
  address: {type: text}
  due_day: {type: date, description: "day it should have been emptied"}
  return_day: {type: date, description: "day the crew will come back"}
  put_out_at: {type: time}
  street_affected: {type: boolean, description: "neighbours have the same problem"}
  assisted: {type: boolean, description: "needs the crew to fetch the bin from the door"}
