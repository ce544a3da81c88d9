description: "Weekly vegetable box settings"
slots:
  box_size: {type: choice, description: "small feeds 1-2, medium 3-4, large 5 or more", values: ["small", "medium", "large"]}
  never_send: {type: text, description: "vegetable to exclude"}
  send_more: {type: text, description: "vegetable to get more of"}
  frequency: {type: choice, values: ["weekly", "fortnightly", "monthly"]}
  include_fruit: {type: boolean}
  eggs: {type: number, description: "eggs added to each box"}
  skip_date: {type: date, description: "delivery to miss"}
  resume_date: {type: date, description: "when deliveries restart"}
