description: "Race day hospitality at a racecourse"
slots:
  meeting_date: {type: date}
  enclosure: {type: choice, values: ["grandstand", "paddock", "private box", "picnic lawn"]}
  drinks: {type: choice, description: "drinks package", values: ["soft drinks", "beer and wine", "champagne", "pay as you go"]}
  heads: {type: number, description: "guests"}
  car_passes: {type: number, description: "parking passes"}
  company: {type: text, description: "business being invoiced"}
  contact: {type: text, description: "person booking"}
  tipster: {type: boolean, description: "wants a betting expert to visit the table"}
