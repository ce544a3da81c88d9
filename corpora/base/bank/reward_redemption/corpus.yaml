description: "Spend loyalty points in a rewards catalogue"
slots:
  reward_type: {type: choice, values: ["voucher", "merchandise", "experience", "charity donation", "air miles"]}
  partner: {type: text, description: "company or organisation providing the reward"}
  points_to_spend: {type: number}
  cash_top_up: {type: number, description: "money added on top of points"}
  delivery: {type: choice, values: ["email", "post", "in store"]}
  is_gift: {type: boolean, description: "reward is for somebody else"}
  member_id: {type: text}
