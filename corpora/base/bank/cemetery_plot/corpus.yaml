description: "Council cemeteries office"
slots:
  cemetery: {type: text}
  funeral_director: {type: text}
  plot_type: {type: choice, values: ["full burial", "ashes", "woodland", "child"]}
  section: {type: choice, description: "faith section", values: ["Christian", "Muslim", "Jewish", "non-denominational"]}
  lease_years: {type: number}
  capacity: {type: number, description: "how many interments the plot holds"}
  service_date: {type: date}
  service_time: {type: time}
  borough_resident: {type: boolean, description: "the deceased lived in the borough"}
