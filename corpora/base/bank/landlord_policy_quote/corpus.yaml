description: "Insurance for a rented-out property"
slots:
  propertyType: {type: choice, values: ["flat", "terraced", "semi-detached", "detached"]}
  tenantType: {type: choice, values: ["professionals", "students", "family", "holiday guests", "vacant"]}
  bedrooms: {type: number}
  bathrooms: {type: number}
  yearBuilt: {type: number}
  roofMaterial: {type: text}
  rentGuarantee: {type: boolean, description: "cover for unpaid rent"}
  furnished: {type: boolean}
  postcode: {type: text}
