title: onepass with more training steps, on two small corpora
seeds: [0, 1, 2]
grids:
  - tracker: onepass
    data.corpus: [sim-m, woz2]
    train.onepass.min_steps: [750, 2000]
columns: [train.onepass.min_steps]
