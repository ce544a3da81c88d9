description: "Sleep pods and day rooms inside an airport"
slots:
  airport: {type: text}
  roomType: {type: choice, values: ["pod", "single cabin", "double cabin", "family room"]}
  checkIn: {type: time}
  checkOut: {type: time}
  side: {type: choice, description: "location relative to security", values: ["airside", "landside"]}
  shower: {type: boolean}
  wakeUpCall: {type: boolean}
  onwardFlight: {type: text, description: "flight number of the next leg"}
