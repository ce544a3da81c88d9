title: What each part of onepass's training adds
split: dev
grids:
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1}
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1, train.onepass.invent: 0}
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1, train.onepass.swap: 0}
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1, train.onepass.garble: 0}
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1, train.onepass.hide: 0}
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1, train.onepass.miss: 0}
  - {tracker: onepass, data.corpus: dstc2, data.fraction: 0.05, train.onepass.heard: [0.75, 0]}
