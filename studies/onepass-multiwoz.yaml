title: "onepass on MultiWOZ"
note: The layer counts are the defaults for a corpus of this size.
seeds: [0]
grids:
  - tracker: onepass
    data.corpus: multiwoz21-star
    train.onepass.dropped_layers: 3
    train.onepass.frozen_layers: 1
    train.onepass.epochs: [3, 1]
