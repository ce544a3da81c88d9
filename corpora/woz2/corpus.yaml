# WOZ2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache-2.0).
layout: woz
downloads:
  - url: https://raw.githubusercontent.com/nmrksic/neural-belief-tracker/63b5933d867fd9dacc2bfadcc5f6be3a3ef8ee77/data/woz/woz_train_en.json
    sha256: 7cd9e971553e5f3e80bb0c93164bf4c619c7f49f45d636a0512474cdeb074485
  - url: https://raw.githubusercontent.com/nmrksic/neural-belief-tracker/63b5933d867fd9dacc2bfadcc5f6be3a3ef8ee77/data/woz/woz_validate_en.json
    sha256: ae1ea9067fd05c0179d349f140b38de1b2db587d5bfcb4f99ef0d77474ab00ad
  - url: https://raw.githubusercontent.com/nmrksic/neural-belief-tracker/63b5933d867fd9dacc2bfadcc5f6be3a3ef8ee77/data/woz/woz_test_en.json
    sha256: 3673e433b21a6b0d74e9144bd059e64b29bc3e1c5dc0e18654a98ec597c0d72c
splits:
  train: [woz_train_en.json]
  dev: [woz_validate_en.json]
  test: [woz_test_en.json]
slots:
  food: {catalog: true}
