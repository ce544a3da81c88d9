description: "Yacht charter for sailing holidays"
slots:
  base_port: {type: text, description: "where the charter begins"}
  end_port: {type: text, description: "where the yacht is left"}
  hull: {type: choice, values: ["monohull", "catamaran", "motor yacht"]}
  crew: {type: choice, values: ["bareboat", "skipper", "fully crewed"]}
  cabins: {type: number}
  length_ft: {type: number}
  embark: {type: date}
  licence: {type: boolean, description: "customer holds a sailing certificate"}
