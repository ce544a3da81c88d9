description: "Market research survey on coffee habits"
slots:
  usual_brand: {type: text, description: "brand bought now"}
  former_brand: {type: text}
  format: {type: choice, values: ["instant", "pods", "ground", "whole bean"]}
  switch_reason: {type: choice, values: ["price", "taste", "ethics", "availability", "recommendation"]}
  cups_per_day: {type: number}
  household_size: {type: number}
  last_purchase: {type: date}
  main_shopper: {type: boolean, description: "respondent does most household shopping"}
