title: "onepass on four corpora, and on small parts of five"
seeds: [0, 1, 2]
grids:
  - tracker: onepass
    data.corpus: [woz2, sim-m, sim-r, dstc2]
  - tracker: onepass
    data.corpus: [woz2, sim-m, sim-r]
    data.fraction: 0.1
  - tracker: onepass
    data.corpus: [dstc2, multiwoz21-star]
    data.fraction: 0.05
columns: [data.fraction]
