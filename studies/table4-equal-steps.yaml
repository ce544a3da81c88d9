title: "Table 4 with equal steps: one granularity against a mix of two"
note: Every run trains for 800 steps, with no early stopping.
seeds: [0, 1, 2]
grids:
  - &spanptr
    tracker: spanptr
    data.corpus: woz2
    train.granularity: [0, [0, -1]]
    train.spanptr: {min_steps: 800, max_steps: 800, patience: 4}
  - &trade
    tracker: trade
    data.corpus: woz2
    train.granularity: [0, [0, -1]]
    train.trade: {min_steps: 800, max_steps: 800, patience: 4}
  - {<<: *spanptr, data.corpus: dstc2, data.fraction: 0.2}
  - {<<: *trade, data.corpus: dstc2, data.fraction: 0.2}
compare: train.granularity
labels: {data.corpus: Corpus, data.fraction: Share of train, train.granularity: Granularity}
