# Sim-R (Shah et al., 2018; no licence stated), as converted by Yang et al. (2021).
layout: sumbt
downloads:
  - url: https://raw.githubusercontent.com/yangpuhai/Granularity-in-DST/1d9a42966ebda675d71b4b54412133cef63ec931/MGL_SUMBT/data/M2M/sim-R/train.tsv
    sha256: d614c546d2d15204a9e3a5bca566704a4036c912f78c542c50dbae8870553d25
  - url: https://raw.githubusercontent.com/yangpuhai/Granularity-in-DST/1d9a42966ebda675d71b4b54412133cef63ec931/MGL_SUMBT/data/M2M/sim-R/dev.tsv
    sha256: 57d8d58e97361a68b5ea2030830db49fb516a6725e183cab88de8c7a1d162caf
  - url: https://raw.githubusercontent.com/yangpuhai/Granularity-in-DST/1d9a42966ebda675d71b4b54412133cef63ec931/MGL_SUMBT/data/M2M/sim-R/test.tsv
    sha256: ace56b4300587e5bea853ec00314d60025994b1a00560b49567ba0a9e256c32b
splits:
  train: [train.tsv]
  dev: [dev.tsv]
  test: [test.tsv]
# The files have no header, so these stand in the order of their columns.
slots:
  category:
  date:
  location:
  meal:
  num_people: {words: number of people}
  price_range:
  rating:
  restaurant_name:
  time:
