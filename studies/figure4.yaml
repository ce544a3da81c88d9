title: "Figure 4: growing mixes on fractions of woz2"
note: >
  Published figures are those of Yang et al. (2021). They used BERT-base and their own preprocessing,
  and scored spanptr, trade and bertdst leniently, except on the Sim corpora.
  The paper's text does not give the figure's fractions; these are ours.
seeds: [0, 1, 2]
grids:
  - tracker: [spanptr, trade]
    data.corpus: woz2
    data.fraction: [0.1, 0.25, 0.5, 1.0]
    train.granularity: [0, [0, -1], [0, -1, -2], [0, -1, -2, -3]]
  - tracker: [bertdst, somdst, sumbt]
    data.corpus: woz2
    data.fraction: [0.1, 0.25, 0.5, 1.0]
    train.granularity: [1, [1, 2], [1, 2, 3], [1, 2, 3, 4]]
columns: [data.fraction]
plot: {x: data.fraction, lines: train.granularity}
