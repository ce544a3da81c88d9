description: "Calendar assistant moving an event"
slots:
  event_title: {type: text}
  old_date: {type: date, description: "day the event is on now"}
  new_date: {type: date}
  old_time: {type: time, description: "current start"}
  new_time: {type: time}
  scope: {type: choice, description: "which occurrences change", values: ["this one", "all future", "whole series"]}
  venue_type: {type: choice, values: ["video", "phone", "in person"]}
  notify: {type: boolean, description: "tell the attendees"}
