description: "Yacht charter enquiries"
slots:
  hull: {type: choice, values: ["monohull", "catamaran", "motor yacht"]}
  crewing: {type: choice, values: ["bareboat", "skippered", "full crew", "flotilla"]}
  base: {type: text, description: "departure port"}
  cabins: {type: number}
  guests: {type: number}
  embark: {type: date}
  disembark: {type: date}
  provisioning: {type: boolean, description: "stock the galley before arrival"}
