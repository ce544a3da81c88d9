description: "Move loyalty points to another member"
slots:
  sender_name: {type: text, description: "member giving the points"}
  recipient_name: {type: text, description: "member receiving the points"}
  points: {type: number, description: "points to move"}
  relationship: {type: choice, description: "what the recipient is to the sender", values: ["partner", "parent", "child", "sibling", "friend", "colleague"]}
  transfer_date: {type: date}
  recipient_email: {type: email}
  notify_recipient: {type: boolean, description: "tell the recipient about the transfer"}
  close_account: {type: boolean, description: "close the sender's account afterwards"}
