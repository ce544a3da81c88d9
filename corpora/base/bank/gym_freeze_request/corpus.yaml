description: "Pausing a health club membership"
slots:
  member_id: {type: text, description: "membership number"}
  reason: {type: choice, description: "why the member is pausing", values: ["injury", "pregnancy", "travel", "money", "work"]}
  freeze_start: {type: date, description: "first day of the pause"}
  resume_date: {type: date, description: "day the membership restarts"}
  home_club: {type: text, description: "branch the member belongs to"}
  tier: {type: choice, description: "membership plan", values: ["off-peak", "standard", "premium", "student"]}
  keep_locker: {type: boolean, description: "keep the rented locker during the pause"}
  has_doctor_note: {type: boolean}
