description: "Account bot transferring a workspace to a new owner"
slots:
  current_owner: {type: text}
  new_owner: {type: text}
  new_owner_email: {type: email}
  org_name: {type: text}
  old_owner_role: {type: choice, description: "what the current owner becomes", values: ["admin", "member", "viewer", "removed"]}
  verification: {type: choice, description: "how identity is proved", values: ["sms code", "dns record", "invoice", "video call"]}
  transfer_date: {type: date}
  move_billing: {type: boolean, description: "the new owner takes over payment"}
