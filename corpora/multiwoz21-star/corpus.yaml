# MultiWOZ 2.1 (Eric et al., 2020; MIT) as preprocessed for DST-STAR (Ye et al., 2021).
# The variant map is TripPy's (Heck et al., 2020), extended by Dey and Desarkar (2021).
layout: star
downloads:
  - url: https://raw.githubusercontent.com/smartyfh/DST-STAR/0ce04f5b77a8c853c5de625a1efb755f1854c1e4/data/mwz2.1.zip
    sha256: 8e6b53f2387395d34a24bc48436008ae1c4f97137b5174012c07cd63ad023247
  - url: https://raw.githubusercontent.com/SuvodipDey/Hi-DST/3b8e8ace25d3beb5fa43311cc54a87226c73689f/trippy_label_variant/multiwoz21.json
    sha256: 9e449328025bd77e928371fbbc9455af80a99fbff0f9348ac8fd08fc0c634162
splits:
  train: [mwz2.1.zip/train.tsv]
  dev: [mwz2.1.zip/dev.tsv]
  test: [mwz2.1.zip/test.tsv]
published_variants: multiwoz21.json
slots:
  attraction-name: {catalog: true}
  attraction-type: {catalog: true}
  hotel-book day: {words: day}
  hotel-book people: {words: people, question: "How many people for the hotel?", implied: {PPL1: 1}}
  hotel-book stay: {words: nights, question: "How many nights at the hotel?"}
  hotel-internet: {codes: {true: yes, false: no}}
  hotel-name: {catalog: true}
  hotel-parking: {codes: {true: yes, false: no}}
  hotel-pricerange: {words: price}
  hotel-stars: {question: "How many stars has the hotel?"}
  hotel-type: {codes: {true: hotel, false: guest house}, implied: {HTL: hotel}}
  restaurant-book day: {words: day}
  restaurant-book people: {words: people, question: "How many people for the restaurant?", implied: {PPL1: 1}}
  restaurant-book time: {words: time}
  restaurant-food: {catalog: true}
  restaurant-name: {catalog: true}
  restaurant-pricerange: {words: price}
  taxi-arriveby: {words: arrive by, question: "When should the taxi arrive?"}
  taxi-departure: {catalog: true, words: departure place, question: "Where does the taxi come from?"}
  taxi-destination: {catalog: true, question: "Where does the taxi go to?"}
  taxi-leaveat: {words: leave after, question: "When should the taxi leave?"}
  train-arriveby: {words: arrive by, question: "When should the train arrive?"}
  train-book people: {words: people, question: "How many people for the train?", implied: {PPL1: 1}}
  train-departure: {catalog: true, words: departure place, question: "Where does the train come from?"}
  train-destination: {catalog: true, question: "Where does the train go to?"}
  train-leaveat: {words: leave after, question: "When should the train leave?"}
