description: "Build a mixed case at an online beer shop"
slots:
  liked_style: {type: text, description: "beer style to include"}
  disliked_style: {type: text, description: "beer style to exclude"}
  strength: {type: choice, description: "alcohol-free is up to 0.5%, session up to 4.5%, standard up to 7%, strong above that", values: ["alcohol-free", "session", "standard", "strong"]}
  container: {type: choice, values: ["cans", "bottles"]}
  case_size: {type: number, description: "beers in the case"}
  spend: {type: number}
  gluten_free: {type: boolean}
  local_only: {type: boolean, description: "only nearby breweries"}
