"""The wording of synthetic turns. `{slot}` is a slot's name, and `{}` a value or a description."""

BOOLEAN_QUESTIONS = ("{}?", "And {}?", "Do you need {}?", "Would you like {}?", "Do you have {}?")
BOOLEAN_ANSWERS = {
    "yes": ("yes", "Yes.", "Yes please", "Yes, I do", "yeah", "yep", "Sure", "y", "Yes, thanks"),
    "no": ("no", "No.", "No, thanks", "No, I don't", "nah", "nope", "no need", "n", "No thank you"),
}

VALUE_QUESTIONS = ("{}?", "And {}?", "What is {}?", "Please tell me {}.", "Can I have {}?")
VALUE_ANSWERS = ("{}", "{}", "It's {}", "{} please", "that would be {}", "Put {}", "{}, thanks")

SINGLE_OFFERS = ("How about {} for the {slot}?", "Shall I put {} as the {slot}?", "{slot}: {}?")
LIST_OFFERS = (
    "For the {slot}, there is {}.",
    "I can offer {} as the {slot}. Which do you prefer?",
    "{slot}: {}?",
    "Select a {slot}: {}.",
)
# Keyed by the index of the offered value that the reply takes.
SINGLE_REPLIES: dict[int | None, tuple[str, ...]] = {
    0: ("That works", "ok", "Fine by me", "Yes, go ahead", "sounds good"),
    None: ("No, that won't work", "no", "I'd rather not", "Not sure yet", "I can't do that"),
}
LIST_REPLIES: dict[int | None, tuple[str, ...]] = {
    0: ("The first", "first option please", "I'll take the former", "The first one you said"),
    1: ("The second", "second option please", "the second one"),
    -1: ("I'll take the latter", "The last one", "last option please"),
    None: ("Neither", "none of those suits me", "What is the difference?", "Let me think"),
}
# By slot type, the words for the lowest and for the highest of several values.
COMPARATIVES = {
    "time": (("earlier", "earliest"), ("later", "latest")),
    "number": (("lower", "smaller", "smallest"), ("higher", "bigger", "largest")),
}

RECAPS = ("So that's {old}.", "I have {old} as the {slot}.")
# It can precede only a reply that identifies the slot.
NEUTRAL_RECAP = "Noted. Anything else?"
CORRECTIONS = (
    "Sorry, I meant {new}",
    "No, it's {new}, not {old}",
    "not {old}, {new}",
    "Actually, change the {slot} to {new}",
    "my mistake, make that {new} instead of {old}",
)
WITHDRAWALS = (
    "Actually, remove the {slot} for now",
    "Leave the {slot} blank, I need to check",
    "Scrap {old}, I'll let you know",
    "Can you clear the {slot}? I'm not sure any more",
)
