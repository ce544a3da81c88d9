description: "Sushi takeaway platters"
slots:
  style: {type: choice, values: ["nigiri", "maki", "sashimi", "temaki", "mixed"]}
  filling: {type: text, description: "favourite fish or filling"}
  allergen: {type: text, description: "food that must not be included"}
  guests: {type: number, description: "people eating"}
  chopstick_pairs: {type: number}
  raw_ok: {type: boolean, description: "raw fish is acceptable"}
  pickup_time: {type: time}
  phone: {type: phone}
