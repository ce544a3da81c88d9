# A directory is a unit of dependency. The selected tracker's own code enters through data/code/.
# Data dependencies name outputs exactly: for a file inside a directory output, `dvc exp run` can
# fail in a fresh clone, and dvc.lock cannot be checked.
stages:
  validate:
    cmd: python -m stages.validate
    deps: [stages/validate.py, turnstate/trackers, trackers,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker, data, train, predict]
    outs: [data/validated, data/tracker_params.json, data/encoders/links.json: {cache: false}]

  code:
    cmd: python -m stages.code
    deps: [stages/code.py, turnstate/trackers, trackers, data/validated,
      turnstate/artifacts, turnstate/corpora, turnstate/nn, turnstate/readers, turnstate/schemas,
      turnstate/scoring, turnstate/text, turnstate/training, turnstate/values,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker]
    outs: [data/code/labels.json, data/code/training.json, data/code/tracking.json]

  download:
    cmd: python -m stages.download
    deps: [stages/download.py, turnstate/corpora, turnstate/schemas, "corpora/${data.corpus}", data/validated,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [data.corpus]
    outs: [data/raw]

  normalize:
    cmd: python -m stages.normalize
    deps: [stages/normalize.py, turnstate/corpora, turnstate/readers, turnstate/schemas, turnstate/values,
      "corpora/${data.corpus}", data/raw,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [data]
    outs: [data/normalized/train.jsonl, data/normalized/dev.jsonl, data/normalized/test.jsonl,
      data/normalized/schema.json, data/normalized/variants.json, data/normalized/spellings.json,
      data/normalized/corpus.json]

  start:
    cmd: python -m stages.start
    deps: [stages/start.py, turnstate/artifacts, turnstate/nn, "${train.init}",
      data/normalized/train.jsonl, data/normalized/dev.jsonl, data/normalized/test.jsonl,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker]
    outs: [data/trained_on.json]

  labels:
    cmd: python -m stages.labels
    deps: [stages/labels.py, data/code/labels.json,
      data/normalized/train.jsonl, data/normalized/dev.jsonl, data/normalized/test.jsonl,
      data/normalized/schema.json, data/normalized/variants.json, data/normalized/spellings.json,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker, train.granularity]
    outs: [data/labels/domain_change, data/labels/domain, data/labels/slot_action, data/labels/slot_value,
      data/labels/test, data/labels/references.json, data/labels/report.json]

  train:
    foreach: [domain_change, domain, slot_action, slot_value]
    do:
      cmd: ${train.launcher} -m stages.train ${item}
      deps: [stages/train.py, turnstate/training, turnstate/nn, turnstate/text, turnstate/values,
        data/code/training.json, "data/labels/${item}", data/normalized/schema.json, data/trained_on.json,
        "${train.init}", "${train.word_vectors}", "data/encoders/${item}",
        turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
      params: [tracker, train.seed, train.encoder, "train.${item}"]
      outs: ["models/${item}", "data/reports/${item}.json"]

  train_single:
    cmd: ${train.launcher} -m stages.train single
    deps: [stages/train.py, turnstate/training, turnstate/nn, turnstate/text, turnstate/values,
      data/code/training.json, data/tracker_params.json, data/trained_on.json, "${train.init}",
      data/normalized/train.jsonl, data/normalized/dev.jsonl, data/normalized/schema.json,
      data/normalized/variants.json, data/normalized/spellings.json, data/encoders/single,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker, train.granularity, train.seed, train.encoder]
    outs: [models/single, data/reports/single.json]

  package:
    cmd: python -m stages.package
    deps: [stages/package.py, turnstate/artifacts, data/code/tracking.json, data/trained_on.json,
      data/normalized/schema.json, data/normalized/spellings.json, data/labels/references.json,
      models/domain_change, models/domain, models/slot_action, models/slot_value, models/single,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [tracker, train.granularity]
    outs: [models/tracker]

  predict:
    cmd: python -m stages.predict
    deps: [stages/predict.py, turnstate/trackers/base, turnstate/artifacts, turnstate/schemas, turnstate/values,
      data/code/tracking.json, data/normalized/dev.jsonl, data/normalized/test.jsonl, models/tracker,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [predict, data.hold_out]
    outs: [data/predictions]

  evaluate:
    cmd: python -m stages.evaluate
    deps: [stages/evaluate.py, turnstate/artifacts, data/code/tracking.json, models/tracker, data/labels/test,
      data/labels/domain_change, data/labels/domain, data/labels/slot_action, data/labels/slot_value,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [predict.dev_only]
    outs: [data/component_scores.json]

  components:
    cmd: python -m stages.components
    deps: [stages/components.py, turnstate/scoring, turnstate/report, turnstate/values, data/predictions,
      data/normalized/dev.jsonl, data/normalized/test.jsonl,
      data/normalized/schema.json, data/normalized/variants.json, data/normalized/corpus.json,
      data/component_scores.json, data/reports/domain_change.json, data/reports/domain.json,
      data/reports/slot_action.json, data/reports/slot_value.json, data/reports/single.json,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    params: [predict.dev_only]
    plots:
      - metrics/components.csv: {cache: false, template: .dvc/plots/bars.json, x: f1, y: class, title: Each component alone}
      - metrics/confusion.csv: {cache: false, template: .dvc/plots/confusion.json, x: predicted, y: actual, title: Operations on dev}
      - metrics/loss.csv: {cache: false, template: .dvc/plots/loss.json, x: step, y: dev_loss, title: Loss}

  metrics:
    cmd: python -m stages.metrics
    deps: [stages/metrics.py, turnstate/scoring, turnstate/report, turnstate/values, data/predictions,
      data/normalized/dev.jsonl, data/normalized/test.jsonl,
      data/normalized/schema.json, data/normalized/variants.json, data/normalized/corpus.json,
      turnstate/dialogue, turnstate/io, turnstate/params.py, turnstate/settings_file.py]
    # Every stage validates the whole file, so this one rejects an unknown key that no other reads.
    params: [params.yaml: null]
    outs: [data/report.html, data/statistics.json]
    metrics:
      - metrics/dev.json: {cache: false}
      - metrics/test.json: {cache: false}
    plots:
      - metrics/by_turn.csv: {cache: false, template: .dvc/plots/lines.json, x: turn, y: jga, title: JGA by turn}
      - metrics/by_domain.csv: {cache: false, template: .dvc/plots/bars.json, x: jga, y: domain, title: JGA by domain}
      - metrics/by_slot.csv: {cache: false, template: .dvc/plots/bars.json, x: f1, y: slot, title: F1 by slot}
      - metrics/by_dialogue.csv: {cache: false, template: scatter_jitter, x: turns, y: exact, title: Exact turns in each dialogue}
      - metrics/by_novelty.csv: {cache: false, template: .dvc/plots/bars.json, x: recall, y: values, title: Values seen and unseen in train}
      - metrics/scores.csv: {cache: false, template: .dvc/plots/bars.json, x: value, y: metric, title: Scores under each match rule}
      - metrics/calibration.csv: {cache: false, template: .dvc/plots/lines.json, x: confidence, y: accuracy, title: Calibration of changes}
