"""Random changes to an example's schema and text, so that the network reads rather than recalls."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from turnstate.dialogue import DONTCARE, Exchange
from turnstate.dialogue.schema import Slot
from turnstate.trackers.schema_guided.model.examples import Example, GoldState
from turnstate.trackers.schema_guided.model.slots import get_choices
from turnstate.trackers.schema_guided.model.synthetic_turns import draw_synthetic_turn
from turnstate.trackers.schema_guided.model.targets import find_occurrences
from turnstate.trackers.schema_guided.model.value_pools import ValuePools

# Per slot. The values of a removed slot remain in the text, as distractors.
_REMOVE_SLOT = 0.12
_REMOVE_DESCRIPTION = 0.2
_REMOVE_NAME = 0.05
_REMOVE_EXAMPLES = 0.5
# Schemas without types describe every slot as text.
_REMOVE_TYPE = 0.1
# Without its gold choice, a slot must stay empty.
_REMOVE_GOLD_CHOICE = 0.03
_REMOVE_OTHER_CHOICE = 0.1
# The previous turn's change is missing from the prior state, as after a tracking error.
_MISS_CHANGE = 0.08
# The prior state has a wrong value for a slot that this turn fills.
_ADD_WRONG_PRIOR = 0.2
# Per text value: replace it with one of a similarly named slot, or with random words.
_SWAP_VALUE = 0.35
_INVENT_VALUE = 0.12
# Per choice that the user names, so that the network does not favor those that are frequent.
_SWAP_CHOICE = 0.6
# Of the swaps, these put a random word there. The slot then has no loss, and the other slots learn
# to leave an unfamiliar word, such as a breed that implies a species.
_UNKNOWN_CHOICE_FRACTION = 0.3
# Per example.
_ADD_UNRELATED_SLOTS = 0.15
_REMOVE_CONTEXT = 0.1
_LOWER_CASE = 0.15
_REMOVE_PUNCTUATION = 0.1
_ADD_TYPO = 0.1
_ADD_CHOICE_TYPO = 0.3

_PUNCTUATION = re.compile(r"(?<=[a-z])[.,!?]+(?=\s|$)")
_LONG_WORD = re.compile(r"\b[a-z]{4,}\b")


class Augmenter:
    def __init__(self, examples: Sequence[Example], words: Sequence[str], scale: float) -> None:
        self._scale = scale
        self._words = [word for word in words if len(word) > 2] or list(words)
        slots = {slot.name: slot for example in examples for slot in example.slots}
        self._closed_slots = [slot for slot in slots.values() if get_choices(slot)]
        self._pools = ValuePools(examples)

    def augment(self, examples: Sequence[Example], rng: random.Random) -> list[Example]:
        """The examples have the same slots, and still have the same slots' headers afterwards."""

        def draw(rate: float) -> bool:
            return rng.random() < rate * self._scale

        slots = [s for s in examples[0].slots if not draw(_REMOVE_SLOT)] or examples[0].slots[:1]
        if self._closed_slots and draw(_ADD_UNRELATED_SLOTS):
            slots = self._add_unrelated_slot(slots, rng, draw)
        slots = [_perturb_header(slot, rng, draw) for slot in rng.sample(slots, len(slots))]
        return [self._augment_turn(example, slots, rng, draw) for example in examples]

    def _augment_turn(
        self, example: Example, slots: list[Slot], rng: random.Random, draw: Callable[[float], bool]
    ) -> Example:
        example = draw_synthetic_turn(example, {s.name for s in slots}, self._pools, rng, draw)
        for slot in example.slots:
            if slot.type in ("text", "date") and not slot.values:
                example = self._replace_values(example, slot, rng, draw)
            elif slot.values[1:] and draw(_SWAP_CHOICE):
                example = self._swap_choice(example, slot, rng)
        prior, gold = dict(example.prior), dict(example.gold)
        exchanges = example.exchanges[-1:] if draw(_REMOVE_CONTEXT) else example.exchanges
        for name in example.prior:
            if name not in example.earlier and exchanges[1:] and draw(_MISS_CHANGE):
                del prior[name]
        for slot in example.slots:
            if slot.name in gold and slot.name not in example.prior and draw(_ADD_WRONG_PRIOR):
                prior[slot.name] = (self._draw_wrong_value(slot, rng),)
        slots = [_perturb_choices(slot, prior, gold, rng, draw) for slot in slots]
        example = example._replace(slots=slots, exchanges=exchanges, prior=prior, gold=gold)
        return _perturb_text(example, rng, draw)

    def _draw_wrong_value(self, slot: Slot, rng: random.Random) -> str:
        """A tracker's wrong text value is often a word that is no value at all."""
        values = self._pools.list_values(slot)
        if not values or (slot.type == "text" and not slot.values and rng.random() < 0.5):
            return self._invent_word(rng.choice("Aa"), rng)
        return rng.choice(values)

    def _swap_choice(self, example: Example, slot: Slot, rng: random.Random) -> Example:
        """Replace the gold choice, if the user names it, with one that the example lacks."""
        answers = example.gold.get(slot.name, ("",))
        if answers[0] not in slot.values or not find_occurrences(
            answers[0], example.exchanges[-1].user
        ):
            return example
        if slot.name not in example.prior and rng.random() < _UNKNOWN_CHOICE_FRACTION:
            return _replace_value(example, answers, self._invent_word("a", rng))
        labels = (value for state in example[2:] for old in state.values() for value in old)
        text = " ".join([*chain.from_iterable(example.exchanges), *labels])
        unused = [value for value in slot.values if not find_occurrences(value, text)]
        return _replace_value(example, answers, rng.choice(unused)) if unused else example

    def _add_unrelated_slot(
        self, slots: list[Slot], rng: random.Random, draw: Callable[[float], bool]
    ) -> list[Slot]:
        """It comes from another domain. With its domain renamed, no slot's domain is encoded."""
        unrelated = rng.choice(self._closed_slots)
        words = {word for slot in slots for word in (slot.domain, *slot.words.split())}
        values = {value for slot in slots for value in slot.values}
        if words & {unrelated.domain, *unrelated.words.split()} or values & set(unrelated.values):
            return slots
        return [*slots, unrelated if draw(0.5) else replace(unrelated, domain=slots[0].domain)]

    def _replace_values(
        self, example: Example, slot: Slot, rng: random.Random, draw: Callable[[float], bool]
    ) -> Example:
        for answers in dict.fromkeys(s[slot.name] for s in example[2:] if slot.name in s):
            if DONTCARE in answers:
                continue
            if slot.type == "text" and draw(_INVENT_VALUE):
                words = (self._invent_word(word, rng) for word in answers[0].split())
                example = _replace_value(example, answers, " ".join(words))
            elif draw(_SWAP_VALUE) and (pool := self._pools.list_values(slot)):
                example = _replace_value(example, answers, rng.choice(pool))
        return example

    def _invent_word(self, word: str, rng: random.Random) -> str:
        if not word.isalpha():
            return re.sub(r"\d", lambda _: str(rng.randrange(10)), word)
        invented = rng.choice(self._words)
        return invented.capitalize() if word[0].isupper() else invented


def _replace_value(example: Example, answers: tuple[str, ...], value: str) -> Example:
    def edit_text(text: str) -> str:
        # The placeholder keeps a shorter answer from matching within the new value.
        for answer in sorted(answers, key=len, reverse=True):
            for start, end in reversed(find_occurrences(answer, text)):
                text = f"{text[:start]}\0{text[end:]}"
        return text.replace("\0", value)

    def edit_state(state: GoldState) -> GoldState:
        return {name: (value,) if old == answers else old for name, old in state.items()}

    others = {old for state in example[2:] for old in state.values()} - {answers}
    if any(edit_text(answer) != answer for old in others for answer in old):
        return example
    exchanges = [Exchange(*map(edit_text, exchange)) for exchange in example.exchanges]
    return Example(example.slots, exchanges, *map(edit_state, example[2:]))


def _perturb_header(slot: Slot, rng: random.Random, draw: Callable[[float], bool]) -> Slot:
    words, description = rng.choice([(slot.words, slot.description), *slot.rewordings])
    if draw(_REMOVE_DESCRIPTION):
        description = ""
    elif description and draw(_REMOVE_NAME):
        words = "value"
    if slot.type in ("choice", "date", "number") and draw(_REMOVE_TYPE):
        slot = replace(slot, type="text", values=[], examples=slot.values or slot.examples)
    examples = [] if draw(_REMOVE_EXAMPLES) else rng.sample(slot.examples, len(slot.examples))
    return replace(slot, words=words, description=description, examples=examples)


def _perturb_choices(
    slot: Slot, prior: GoldState, gold: GoldState, rng: random.Random, draw: Callable[[float], bool]
) -> Slot:
    """It removes a value from `gold` together with its choice."""
    values = rng.sample(slot.values, len(slot.values))
    used = {*prior.get(slot.name, ()), *gold.get(slot.name, ())}
    if not values[2:]:
        return replace(slot, values=values)
    if slot.name not in prior and used & set(values) and draw(_REMOVE_GOLD_CHOICE):
        del gold[slot.name]
        return replace(slot, values=[value for value in values if value not in used] or values)
    remaining = [value for value in values if value in used or not draw(_REMOVE_OTHER_CHOICE)]
    return replace(slot, values=remaining or values)


def _perturb_text(example: Example, rng: random.Random, draw: Callable[[float], bool]) -> Example:
    exchanges = example.exchanges
    if draw(_LOWER_CASE):
        exchanges = [Exchange(system, user.lower()) for system, user in exchanges]
    if draw(_REMOVE_PUNCTUATION):
        exchanges = [Exchange(system, _PUNCTUATION.sub("", user)) for system, user in exchanges]
    system, user = exchanges[-1]
    # A misspelled choice keeps its label, but a misspelled span would not.
    open_slots = [slot.name for slot in example.slots if not get_choices(slot)]
    labels = " ".join(a for name in open_slots for a in example.gold.get(name, ())).lower()
    words = [match for match in _LONG_WORD.finditer(user) if match[0] not in labels]
    choices = " ".join(value for slot in example.slots for value in slot.values).lower().split()
    choice_words = [match for match in words if match[0] in choices]
    if words and draw(_ADD_CHOICE_TYPO if choice_words else _ADD_TYPO):
        word = rng.choice(choice_words or words)
        index = rng.randrange(word.start() + 1, word.end() - 1)
        pair = user[index : index + 2]
        user = user[:index] + rng.choice([pair[::-1], pair[0], pair[0] + pair]) + user[index + 2 :]
    return example._replace(exchanges=[*exchanges[:-1], Exchange(system, user)])
