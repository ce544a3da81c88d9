# DSTC2 (Henderson et al., 2014; GPL-3.0 upstream), as converted for BERT-DST (Chao and Lane, 2019).
layout: woz
downloads:
  - url: https://raw.githubusercontent.com/guanlinchao/bert-dst/1802e4368f2ba90ee662d049b54a9ffa3e796c8d/storage/dstc2-clean.zip
    sha256: d2bbbe7226b6666156d965f51bb98204ed37c408219c5734c6f48d6f755df42f
splits:
  train: [dstc2-clean.zip/dstc2_train_en.json]
  dev: [dstc2-clean.zip/dstc2_validate_en.json]
  test: [dstc2-clean.zip/dstc2_test_en.json]
speech: [dev, test]
slots:
  food: {catalog: true}
