# A synthetic corpus. Train never sees the last fifth of a list of ten or more examples.
layout: generated
generator:
  seed: 0
  variety: 0
  # An unseen phrasing would occur in so many test dialogues that the score depended on the seed.
  unseen_phrasings: false
  dialogues: {train: 700, dev: 80, test: 120}
slots:
  hotel-name:
    offered: true
    phrases: &called ["called {value}", "named {value}", "by the name of {value}"]
    examples: [Alder Lodge, Birch Court, Harbour Inn, Quayside, Old Mill House, Regent Rooms, Foxglove,
      Stonebridge Manor, Willow Cottage, Larkspur Hall, Kestrel Towers, Moorland Retreat, Canal View,
      Silver Gate, Thornbury, Abbey Arms, Clover Suites, Lantern Lodge, Pinewood, Heron Court]
  hotel-area:
    words: area
    optional: true
    copies: [restaurant-area]
    phrases: ["in the {value}", "in the {value} of town", "located in the {value}"]
    examples: [north, south, east, west, centre]
  hotel-price: &price
    words: price range
    optional: true
    phrases: ["that is {value}", "in the {value} price range", "with {value} prices"]
    examples: [cheap, moderate, expensive]
  hotel-type:
    prompt: Which type of lodging do you prefer?
    implied: {HTL: hotel}
    phrases: ["of the {value} type", "run as a {value}", "that is a {value}"]
    says: {hotel: [with full service, with room service and a reception]}
    examples: [hotel, guest house, hostel]
  hotel-parking:
    prompt: Do you need parking?
    optional: true
    says:
      yes: [with parking, that has parking, with free parking]
      no: [without parking, with no parking, that has no parking]
    examples: [yes, no]
  hotel-people:
    words: number of people
    question: How many people for the hotel?
    implied: {PPL1: 1}
    copies: [restaurant-people]
    phrases: &people ["for {value} people", "for a party of {value}", "for {value} guests"]
    says: &alone {1: [just for me, for myself, for me alone]}
    examples: [1, 2, 3, 4, 5, 6]
  hotel-phone: {words: phone number, tracked: false}
  restaurant-name:
    offered: true
    phrases: *called
    examples: [Copper Pot, Saffron Door, Little Olive, Blue Anchor, Maple Grill, Pepper Tree, Trattoria Sole,
      Red Lantern, Fig and Fennel, Bistro Verde, Juniper, Spice Wharf, Salt Cellar, Casa Luna,
      Ember Kitchen, Wild Thyme, Jade Spoon, Oyster Shed, Tamarind, Cafe Aurora]
  restaurant-area:
    words: area
    optional: true
    copies: [hotel-area]
    phrases: ["in the {value}", "in the {value} of town", "located in the {value}"]
    examples: [north, south, east, west, centre]
  restaurant-price: *price
  restaurant-food:
    optional: true
    phrases: ["serving {value} food", "with {value} cuisine", "that serves {value} dishes"]
    examples: [Italian, Chinese, Indian, Thai, French, Mexican, Greek, Turkish, Spanish, Japanese,
      vegan, Lebanese, British, German, Brazilian, Cuban, Moroccan, Ethiopian, Persian, Vietnamese,
      Malaysian, Russian, Swedish, Hungarian, Portuguese, Jamaican, vegetarian, Irish, Austrian,
      Belgian, Egyptian, Indonesian, Korean, Polish, Peruvian, Danish, Swiss, Nepalese, Caribbean, Mediterranean]
  restaurant-people:
    words: number of people
    question: How many people for the restaurant?
    implied: {PPL1: 1}
    copies: [hotel-people]
    phrases: *people
    says: *alone
    examples: [1, 2, 3, 4, 5, 6]
  restaurant-time:
    phrases: &at ["at {value}", "for {value}", "around {value}"]
    examples: &times [11:30, 12:00, 12:45, 13:15, 17:00, 18:30, 19:00, 19:45, 20:15, 21:00, 14:30, 18:15, 20:30]
  restaurant-address: {tracked: false}
  taxi-departure:
    # The two default questions differ in one word, which some seeds fail to learn in time.
    question: Where does the taxi leave from?
    prompt: Where will you leave from?
    copies: [hotel-name, restaurant-name]
    phrases: ["from {value}", "leaving from {value}", "picking me up at {value}"]
    examples: &places [Central Station, Victoria Park, City Hall, Market Square, Riverside Museum, Elm Street,
      Grand Theatre, Terminal Two, Castle Hill, Kings Avenue, Harbour Pier, County Hospital, Old Library,
      Mill Lane, Sports Arena, Science Campus, Abbey Church, Ferry Dock, Rose Crescent, Town Stadium,
      Beacon Tower, Airport Gate, Corn Exchange, Meadow School, Union Bridge, Botanic Garden,
      Orchard Road, Queens Theatre, Lake Street, Maritime Museum]
  taxi-destination:
    question: Where does the taxi go to?
    prompt: Where do you want to go?
    copies: [hotel-name, restaurant-name]
    phrases: ["to {value}", "going to {value}", "that takes me to {value}"]
    examples: *places
  taxi-time: {phrases: *at, examples: *times}
