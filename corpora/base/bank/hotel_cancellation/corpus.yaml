description: "Cancel a hotel reservation"
slots:
  guestName: {type: text, description: "name the room is under"}
  callerName: {type: text, description: "person getting in touch"}
  hotelCity: {type: text, examples: ["Leeds", "Austin"]}
  arrivalDate: {type: date, description: "check-in date of the cancelled stay"}
  reason: {type: choice, description: "why the stay is cancelled", values: ["illness", "work", "weather", "transport disruption", "better price", "bereavement"]}
  refundMethod: {type: choice, values: ["original card", "voucher", "loyalty points"]}
  roomsToCancel: {type: number}
  wantsRebooking: {type: boolean, description: "guest wants to book new dates"}
