description: "Door entry intercom repairs"
slots:
  fault: {type: choice, values: ["no ring", "no audio", "no video", "door release", "constant buzzing"]}
  extent: {type: choice, description: "who is affected", values: ["one flat", "several flats", "whole building"]}
  building: {type: text}
  flat: {type: text}
  door_secure: {type: boolean, description: "street door still locks"}
  since: {type: date}
  visit: {type: date}
  available_after: {type: time}
