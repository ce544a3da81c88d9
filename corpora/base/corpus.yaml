# The training data of the base model. docs/base-model.md gives the credits and licences.
layout: collection
splits:
  train: ["bank/*", sgd, "multidogo/*"]
  dev: [bank/broadband, bank/jury_deferral, bank/marketplace_listing_report, bank/perfume_search, bank/podcast_sponsorship, bank/pub_quiz_entry, bank/recycling_point_search, bank/shuttle, bank/ski_resort_search, bank/stroller_search,
    bank/airport_transfer_amend, bank/baptism_booking, bank/dishwasher_fault, bank/employee_exit_survey, bank/hotel_cancellation, bank/injury_claim_intake, bank/kids_party_venue, bank/motorbike_service, bank/nursery_place_enquiry, bank/pension_transfer, bank/school_absence_line, bank/skip_placement_licence, bank/vandalism_report, bank/voice_send_message, bank/waxing_studio, bank/wholesale_trade_account]
  test: [bank/counseling_intake, bank/event_security_hire, bank/hiking_trail_search, bank/library, bank/stock_photo_licence, bank/tv_reception_fault]
downloads:
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/schema.json
    folder: sgd
    sha256: 97b6c21673aa7e5c2d1ceef52aa35170c565223cdcbf33bb24c69739bda04a82
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_001.json
    folder: sgd
    sha256: 5ce28a6e656bc88c1da29c983d243d5a81eb37de92698da3864d1cf02894ca24
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_002.json
    folder: sgd
    sha256: 56a06f9762593b27f5b34225de4ce37da5e83c9c5747e56bca2899f147d88b3e
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_003.json
    folder: sgd
    sha256: aae3d8d141c8c36bc5268ca573044b4e82d4534947c169d951a1f229b9852029
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_004.json
    folder: sgd
    sha256: 4f4aa821e01d7d9efd44c2e89264d37e428045e7058bf3b3c6be0eaec09eddce
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_005.json
    folder: sgd
    sha256: e19563efc34dead580435331d39ec3183c79230fa361b2e2d79035af242dd90b
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_006.json
    folder: sgd
    sha256: 6b4829cb18185f063b81d271b847aa6915ef970cb592a2366edbec56d4b4c746
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_007.json
    folder: sgd
    sha256: 59adf47264e106df1ce4a59d2c88e95b5a12497e6f5e3e5464381c2a7526837c
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_008.json
    folder: sgd
    sha256: 36614c125ce310dd162b62d624b8bcd117053cf727978458b6c36b6592f6e757
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_009.json
    folder: sgd
    sha256: d8cc086374bbce168a03169341687eaa9f886fe25f8b8dd5bd6832f6f441951d
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_010.json
    folder: sgd
    sha256: d8658cd35bd4b6d274720d14308ec721f238d70cc37ea947c38f9d83a0267c1b
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_011.json
    folder: sgd
    sha256: 66f7eb72a46fa379d85e53ae607e5920a4fa14a4a99765d91ee67f3675fdf4d7
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_012.json
    folder: sgd
    sha256: 483b09fc9ad3d5b7285d2e1bc44057f1286ea3e73d7ff191fcec5e1acb364412
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_013.json
    folder: sgd
    sha256: c6592a97753a8d3be8bae0099b3877e21f293a12d8daf9bcdcbec7289d5f1be3
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_014.json
    folder: sgd
    sha256: 5cd6cc68c676a2546a3312eda0f29be170ab5f0d6c602c9548ffa2c095037c7b
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_015.json
    folder: sgd
    sha256: b698e8db9b0898186453ec9fcec5f80ab043cfe301447d28dc577e99bd3acfd3
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_016.json
    folder: sgd
    sha256: 5a7d85a3058f38bf40290782721865c3d816f43841e0cd302b21167eefecf449
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_017.json
    folder: sgd
    sha256: 0eb666f375ba2cc6362c88c02cfd255b702a2b8216e30fce200f630bcca99fa0
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_018.json
    folder: sgd
    sha256: ceadf059b7c4ec5e31b7b53ee696198c7a5baa2ff03544b81b4adbe9cb7eca05
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_019.json
    folder: sgd
    sha256: 96adb06dd0605bb3536bc5e795d045d745a035e9d1c2ed05f7e89937fe883fb9
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_020.json
    folder: sgd
    sha256: b2a3cd6d8e677c6a9d342f5703a947525b17b906348cd944a4da1c449ff4f3a4
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_021.json
    folder: sgd
    sha256: f13f15b1b62f62d4ae6b71db4f37a1843861d8c1c8907fd0fde19451c08576e9
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_022.json
    folder: sgd
    sha256: 01a403f462a62b324f94de598c279b5adbaee55ac10c7aed72d798aa5924c510
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_023.json
    folder: sgd
    sha256: 73bf6f4be084de8fafa347257f39cf7c312bc488178dd2ce667f6e5f8baddb82
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_024.json
    folder: sgd
    sha256: fc951b44990efac041bbbd993172b954d3d55af8230a00ce78ba8bbd50daf82a
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_025.json
    folder: sgd
    sha256: 8305b0d85317d77c5b6ebf128ba4d5e2410e248071a49eb2e05b1ee347c1833d
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_026.json
    folder: sgd
    sha256: 2b2e2c497c870d39c575892c7aae38b08cd4e39bd3a795be1e8550330e747800
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_027.json
    folder: sgd
    sha256: 63b5dd62e100afa001b596cda967f5bc86f93dc1072bd00bdc57a198ff691268
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_028.json
    folder: sgd
    sha256: 225af9eebcb34f90ab1c9634c5771c9e6179019fdb903884ff70a5833b77620c
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_029.json
    folder: sgd
    sha256: 87b61fd3495d851df7fa66ce43084431a7cd19154c1de32c0d6949bf6c74bae9
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_030.json
    folder: sgd
    sha256: 82b282eb98a4a26832b5e87d85fdfa8e19b1073a5a903123f7a28d056c4ec2b7
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_031.json
    folder: sgd
    sha256: 45e31767734dc89d825b8f84c37fdd258250bb1e0b63d8a8e775c99dde07547e
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_032.json
    folder: sgd
    sha256: 70a0916baba1e2fbeaef8bc8c2086cd3f31555a8eaec6d0eed80e483ed2b9a59
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_033.json
    folder: sgd
    sha256: 74c23ae93203ed5672015ce13d01c01d80d4f3a3ccd64c8f62f52e0b7c411871
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_034.json
    folder: sgd
    sha256: 782a499577aba5dc0f11edb6ed803cb8023bd4828a914cb4ff712966604e36cb
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_035.json
    folder: sgd
    sha256: d6cf92ad829d275f15a62409ab8d24187a5e120b09d8f545d16d898ed4a36fd7
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_036.json
    folder: sgd
    sha256: 34223f6b06febfc5b86b0b20324e98b42e9ab4ca7e9c9797c6ba4e49e86e5cce
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_038.json
    folder: sgd
    sha256: 936ee784006908d323d558b84e1646dd932a3b4978bc03deafa1da6e2776e6f0
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_039.json
    folder: sgd
    sha256: 155da94cb95bdbc95e52062459e46b98cce4c8e049b956c5f285ce7a821a08c3
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_040.json
    folder: sgd
    sha256: c807c28a3d1dbbe8ecaddd96ed97ac7b67918b12181e07eb89fb046ef6084891
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_041.json
    folder: sgd
    sha256: d24455e00ea88b20a94cfd54581b30b224c207b20a197484ef9b27022af47f05
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_042.json
    folder: sgd
    sha256: 51d94d5d602cbf51c819c8f79a25f45174ebc3191c8ea3b2278d5b6c96742d51
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/train/dialogues_043.json
    folder: sgd
    sha256: 98c9cc7865bc70e67123cc4e64daad8843d5750552bae2559d7bb95aae782c0a
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/sgd_x/data/v1/train/schema.json
    folder: sgd/v1
    sha256: aa8dc37ca970c498215b58339d83c3e94e92cea5262161e3a8aa612763135cd8
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/sgd_x/data/v2/train/schema.json
    folder: sgd/v2
    sha256: 93731b407eb7e01679381148818ef16c9a0640664cb7fd792e1a53acf39f3938
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/sgd_x/data/v3/train/schema.json
    folder: sgd/v3
    sha256: 4a7a6d0ba8eff92543494ca682c43333d57a223bfbcad17e35f0b4d0e211e321
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/sgd_x/data/v4/train/schema.json
    folder: sgd/v4
    sha256: 2a4fc1d937a514536fdea0033069eb4ff6e9bcd4a34bfebb20cb5c49d3ef7cba
  - url: https://raw.githubusercontent.com/google-research-datasets/dstc8-schema-guided-dialogue/e852981ae34990f4358979625854259302feaa78/sgd_x/data/v5/train/schema.json
    folder: sgd/v5
    sha256: 0a9fae5501e2950321a8d0d5622078d0c278f7e28690698f24bb1b33f32832ca
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/insurance/train.tsv
    folder: multidogo/multidogo_insurance
    sha256: 290eb53eadb0d6d6dc986bc870b8600b1f66c64dbd76f677761ec06b24d350e7
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/finance/train.tsv
    folder: multidogo/multidogo_finance
    sha256: 88d17fe400fd859ea60686d771333f58af99811bbe108dfd40035f79d1f0cfa7
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/media/train.tsv
    folder: multidogo/multidogo_media
    sha256: 93336acb2840fa09dc0ebaebc168a526d1c665330c9b4e80087aa7c200fdd104
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/airline/train.tsv
    folder: multidogo/multidogo_airline
    sha256: a1fe5779dd81ed22da718e3981e4ec1ff3853d4313bf07b7404612422df743d5
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/fastfood/train.tsv
    folder: multidogo/multidogo_fastfood
    sha256: 1460d3096166fe756ea04033d4dd136389fdaf2de84e4ce8ee820990ae3c6bae
  - url: https://raw.githubusercontent.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d/data/paper_splits/splits_annotated_at_turn_level/software/train.tsv
    folder: multidogo/multidogo_software
    sha256: b1e21e7b6f0f8a4a153c941c9d3bee48612eae2462e869bca34dba51a0f7b27d
