description: "Private health and dental cover quotes"
slots:
  adults: {type: number, description: "adults to cover"}
  children: {type: number, description: "children to cover"}
  tier: {type: choice, values: ["basic", "standard", "comprehensive"]}
  priority: {type: choice, description: "benefit that matters most", values: ["dental", "optical", "mental health", "maternity", "physiotherapy"]}
  deductible: {type: number}
  zip: {type: text, description: "postal code"}
  pre_existing: {type: boolean, description: "someone has an ongoing condition"}
  current_insurer: {type: text}
