title: "Table 3 on three corpora of about 2,500 training turns each"
seeds: [0]
grids:
  - tracker: [spanptr, trade]
    data.corpus: woz2
    train.granularity: [0, -1, -2, -3]
  - tracker: [spanptr, trade]
    data.corpus: dstc2
    data.fraction: 0.2
    train.granularity: [0, -1, -2, -3]
  - tracker: [spanptr, trade]
    data.corpus: multiwoz21-star
    data.fraction: 0.05
    train.granularity: [0, -1, -2, -3]
columns: [train.granularity]
labels: {data.corpus: Corpus, data.fraction: Share of train, train.granularity: Granularity}
