title: "Table 3 and Figure 2 on woz2, for spanptr and bertdst"
note: >
  Published figures are those of Yang et al. (2021). They used BERT-base and their own preprocessing,
  and scored spanptr, trade and bertdst leniently, except on the Sim corpora.
seeds: [0]
grids:
  - tracker: spanptr
    data.corpus: woz2
    train.granularity: [0, -1, -2, -3]
    predict.granularity: [0, -1, -2, -3]
  - tracker: bertdst
    data.corpus: woz2
    train.granularity: [1, 2, 3, 4]
    predict.granularity: [1, 2, 3, 4]
columns: [predict.granularity]
plot: {x: train.granularity, lines: predict.granularity}
