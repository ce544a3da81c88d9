description: "Assistant setting an out-of-office auto reply"
slots:
  away_from: {type: date, description: "first day away"}
  back_on: {type: date, description: "first day back"}
  delegate: {type: text, description: "who to contact meanwhile"}
  delegate_email: {type: email}
  absence: {type: choice, values: ["vacation", "sick", "conference", "parental leave", "jury duty"]}
  audience: {type: choice, values: ["internal", "external", "everyone"]}
  tone: {type: choice, values: ["formal", "friendly", "funny"]}
  decline_meetings: {type: boolean}
