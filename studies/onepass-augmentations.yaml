title: onepass with and without its four minor augmentations
split: dev
seeds: [0, 1, 2]
grids:
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0.1}
  - tracker: onepass
    data.corpus: sim-m
    data.fraction: 0.1
    train.onepass: {swap: 0, garble: 0, hide: 0, miss: 0}
