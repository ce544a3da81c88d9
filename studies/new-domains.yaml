title: onepass on domains that it has no dialogue of
note: >
  The held-out runs train on a fifth of what is left of MultiWOZ. The `sim-m` run trains on generated
  dialogues alone, and keeps its last weights, so that no real dialogue shapes the model.
grids:
  - tracker: onepass
    data.corpus: multiwoz21-star
    data.fraction: 0.2
    data.hold_out: [restaurant, attraction]
    train.onepass.disguise: 0.4
  - {tracker: onepass, data.corpus: sim-m, data.fraction: 0, data.generated: 600, train.onepass.evaluations: 1}
  - {tracker: onepass, data.corpus: sgd-single, train.onepass.epochs: 1, train.onepass.disguise: 0.4}
