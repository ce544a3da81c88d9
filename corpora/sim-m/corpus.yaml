# Sim-M (Shah et al., 2018; no licence stated).
layout: sim
downloads:
  - url: https://raw.githubusercontent.com/google-research-datasets/simulated-dialogue/9c5752ffa60d00c58efe52ce2ec6a29f2c2bb47b/sim-M/train.json
    sha256: 241086da5a732de470a7b7f899cd27a84648fd31d9d33159ef00ef3c3c831ea9
  - url: https://raw.githubusercontent.com/google-research-datasets/simulated-dialogue/9c5752ffa60d00c58efe52ce2ec6a29f2c2bb47b/sim-M/dev.json
    sha256: 5afd669f6049c658f5abcc2e1c192d54565dfb2f639a16196e0176e0af28b2c8
  - url: https://raw.githubusercontent.com/google-research-datasets/simulated-dialogue/9c5752ffa60d00c58efe52ce2ec6a29f2c2bb47b/sim-M/test.json
    sha256: ec663a1f94b005d4f0a83fd7b83b242785b976bf9613a3eea2b6e10ac1a6b894
splits:
  train: [train.json]
  dev: [dev.json]
  test: [test.json]
slots:
  num_tickets: {words: number of tickets}
