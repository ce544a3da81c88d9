# MultiWOZ 2.1 (Eric et al., 2020; MIT).
# The variant map is TripPy's (Heck et al., 2020), extended by Dey and Desarkar (2021).
layout: multiwoz
downloads:
  - url: https://raw.githubusercontent.com/budzianowski/multiwoz/fe0c8e65cfcd8462bd33c86e35f21addc84ca82b/data/MultiWOZ_2.1.zip
  - url: https://raw.githubusercontent.com/SuvodipDey/Hi-DST/3b8e8ace25d3beb5fa43311cc54a87226c73689f/trippy_label_variant/multiwoz21.json
    sha256: 9e449328025bd77e928371fbbc9455af80a99fbff0f9348ac8fd08fc0c634162
files: [MultiWOZ_2.1.zip/data.json]
id_lists:
  dev: MultiWOZ_2.1.zip/valListFile.txt
  test: MultiWOZ_2.1.zip/testListFile.txt
domains: [attraction, hotel, restaurant, taxi, train]
published_variants: multiwoz21.json
slots:
  attraction-name: {catalog: true}
  attraction-type: {catalog: true}
  hotel-book day: {words: day}
  hotel-book people: {words: people, question: "How many people for the hotel?", implied: {PPL1: 1}}
  hotel-book stay: {words: nights, question: "How many nights at the hotel?"}
  hotel-name: {catalog: true}
  hotel-pricerange: {words: price}
  hotel-stars: {question: "How many stars has the hotel?"}
  hotel-type: {implied: {HTL: hotel}}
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
