description: "Custom desktop PC builder"
slots:
  cpuVendor: {type: choice, values: ["Intel", "AMD"]}
  gpuModel: {type: text, description: "graphics card"}
  mainGame: {type: text, description: "game the buyer plays most"}
  ramGb: {type: number}
  ssdTb: {type: number}
  cooling: {type: choice, values: ["air", "liquid"]}
  caseSize: {type: choice, values: ["mini", "mid", "full"]}
  rgb: {type: boolean, description: "decorative lighting"}
  includeWindows: {type: boolean}
