description: "Computer monitor search"
slots:
  screenInches: {type: number, description: "diagonal size"}
  refreshHz: {type: number}
  maxPrice: {type: number}
  resolution: {type: choice, values: ["1080p", "1440p", "4K"]}
  useCase: {type: choice, description: "main use", values: ["office", "gaming", "photo editing", "programming"]}
  curved: {type: boolean}
  brand: {type: text, description: "preferred maker"}
  excludedBrand: {type: text, description: "maker to exclude"}
