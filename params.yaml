# docs/params.md describes every key.
tracker: hidst

data:
  corpus: demo
  fraction: 1.0
  seed: 0
  labelled: null
  generated: 0
  hold_out: null
  leave_out: null

train:
  granularity: null
  seed: 0
  encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  init: starts/none
  word_vectors: vectors/encoder
  launcher: python
  domain_change:
    encoder: null
    lr: 1.5e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 1
    min_steps: 120
    max_steps: null
    evaluations: 6
    patience: 3
  domain:
    encoder: null
    lr: 1.5e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 1
    min_steps: 150
    max_steps: null
    evaluations: 6
    patience: 3
  slot_action:
    encoder: null
    lr: 1.5e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 2
    min_steps: 800
    max_steps: null
    evaluations: 6
    patience: 3
  slot_value:
    encoder: null
    lr: 1.5e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 1
    min_steps: 500
    max_steps: null
    evaluations: 6
    patience: 3
  hidst: {}
  onepass:
    encoder: null
    lr: 2.0e-4
    head_lr: 1.0e-3
    dropout: null
    batch_size: 4
    epochs: 3
    min_steps: 750
    max_steps: null
    evaluations: 4
    patience: 2
    averaging: null
    frozen_layers: null
    dropped_layers: null
    optimizer: null
    swap: 0.1
    invent: 0.3
    garble: 0.25
    heard: 0.75
    miss: 0.01
    hide: 0.2
    disguise: 0
  schema_guided:
    encoder: null
    lr: 1.0e-4
    head_lr: 3.0e-4
    dropout: 0
    batch_size: 2
    epochs: 3
    min_steps: 130
    max_steps: null
    evaluations: 4
    patience: 2
    frozen_layers: null
    dropped_layers: 0
    domain_turns: null
    excerpt_passes: 1
    augmentation: 0.7
  spanptr:
    word_dropout: 0.1
    width: 128
    lr: 3.0e-3
    dropout: 0.2
    batch_size: 32
    epochs: 6
    min_steps: 400
    max_steps: null
    evaluations: 4
    patience: 2
  trade:
    word_dropout: 0.1
    width: 128
    lr: 3.0e-3
    dropout: 0.2
    batch_size: 32
    epochs: 6
    min_steps: 400
    max_steps: null
    evaluations: 4
    patience: 2
  bertdst:
    word_dropout: 0.05
    encoder: null
    lr: 2.0e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 3
    min_steps: 200
    max_steps: null
    evaluations: 4
    patience: 2
  somdst:
    word_dropout: 0.05
    encoder: null
    lr: 2.0e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 16
    epochs: 3
    min_steps: 200
    max_steps: null
    evaluations: 4
    patience: 2
  sumbt:
    encoder: null
    lr: 2.0e-4
    head_lr: 1.0e-3
    dropout: 0
    batch_size: 4
    epochs: 6
    min_steps: 300
    max_steps: null
    evaluations: 4
    patience: 2
  llm:
    model: null
    instructions: ""
    temperature: 0
    max_tokens: 1024
    max_retries: 5
    timeout_seconds: 120
    concurrency: 4

predict:
  granularity: null
  dev_only: false

metrics:
  match: exact
