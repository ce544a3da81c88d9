title: woz2 from 30 labelled dialogues
note: >
  Both starting models are trained on `multiwoz21-star` with `data.leave_out=WOZ*`: onepass for one epoch
  on 40% of it, and Hi-DST on 5%. `docs/results.md` has the commands.
seeds: [0, 1, 2]
grids:
  - {tracker: onepass, data.corpus: woz2, data.labelled: 30, train.init: [starts/none, starts/onepass]}
  - {tracker: hidst, data.corpus: woz2, data.labelled: 30, train.init: starts/hidst}
