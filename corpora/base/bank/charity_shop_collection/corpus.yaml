description: "Charity shop van collection of donated goods"
slots:
  item: {type: text, description: "main item being donated", examples: ["sofa", "bookcase"]}
  condition: {type: choice, description: "state of the item", values: ["new", "good", "worn", "broken"]}
  donor: {type: text, description: "donor's name"}
  postcode: {type: text}
  floor: {type: number, description: "floor the item is on, 0 for ground"}
  bag_count: {type: number, description: "extra bags of small goods"}
  collection_day: {type: date}
  window: {type: choice, description: "time window", values: ["morning", "afternoon", "evening"]}
  gift_aid: {type: boolean, description: "donor agrees to Gift Aid"}
