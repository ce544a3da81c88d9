"""Template turns that replace an example's last exchange.

A few chats have hardly any offers, corrections or withdrawals, and miss some choices altogether.
Fine-tuned on those alone, the network forgets how to read the rest.
"""

import random
import re
from collections.abc import Callable

from turnstate.dialogue import DONTCARE, Exchange
from turnstate.dialogue.schema import Slot
from turnstate.schemas.parsers import parse_value
from turnstate.trackers.schema_guided.model import turn_templates as templates
from turnstate.trackers.schema_guided.model.examples import Example
from turnstate.trackers.schema_guided.model.value_pools import ValuePools

# Each rate applies to the examples for which no earlier kind was drawn.
_BOOLEAN_ANSWER_RATE = 0.08
_OFFER_RATE = 0.15
_VALUE_ANSWER_RATE = 0.2
_REVISION_RATE = 0.1
# Chats that are written to be hard invert most yes/no answers ("Is it a one-off?" for `recurring`).
# Trained on those alone, the network reads a plain "no" as yes.
_INVERTED_ANSWER_RATE = 1.0
_WITHDRAWAL_FRACTION = 0.3

_OFFER_SIZES = (1, 1, 2, 2, 3)
_OFFERED_TYPES = ("choice", "date", "time", "number")
# The types whose values are spelled in a state as users type them.
_VERBATIM_TYPES = ("choice", "date", "text")

_LabelledExchange = tuple[Exchange, str | None]
"""An exchange, and the value of its slot afterwards."""


def draw_synthetic_turn(
    example: Example,
    slot_names: set[str],
    pools: ValuePools,
    rng: random.Random,
    draw: Callable[[float], bool],
) -> Example:
    """Return `example`, or a copy whose last exchange concerns one of `slot_names`."""
    slots = [slot for slot in example.slots if slot.name in slot_names and pools.list_values(slot)]
    empty_slots = [slot for slot in slots if slot.name not in example.prior]
    if draw(_INVERTED_ANSWER_RATE if _is_inverted_answer(example) else _BOOLEAN_ANSWER_RATE):
        build, slots = _build_boolean_answer, [s for s in empty_slots if s.type == "boolean"]
    elif draw(_OFFER_RATE):
        build, slots = _build_offer, [s for s in empty_slots if s.type in _OFFERED_TYPES]
    elif draw(_VALUE_ANSWER_RATE):
        build, slots = _build_value_answer, [s for s in empty_slots if s.type in _VERBATIM_TYPES]
    elif draw(_REVISION_RATE):
        filled = {name for name, answers in example.prior.items() if DONTCARE not in answers}
        build, slots = (
            _build_revision,
            [s for s in slots if s.name in filled and s.type != "boolean"],
        )
    else:
        return example
    if not slots:
        return example
    slot = rng.choice(slots)
    exchange, value = build(slot, pools.list_values(slot), example, rng)
    gold = {name: answers for name, answers in example.prior.items() if name != slot.name}
    gold |= {slot.name: (value,)} if value else {}
    return example._replace(exchanges=[*example.exchanges[:-1], exchange], gold=gold)


def _is_inverted_answer(example: Example) -> bool:
    """Whether the user starts with yes or no, and a boolean slot changes to the opposite."""
    first_word = parse_value("boolean", example.exchanges[-1].user.partition(" ")[0])
    opposite = {"yes": ("no",), "no": ("yes",)}.get(first_word or "")
    return bool(opposite) and any(
        example.gold.get(slot.name) == opposite != example.prior.get(slot.name)
        for slot in example.slots
        if slot.type == "boolean"
    )


def _build_boolean_answer(
    slot: Slot, values: list[str], example: Example, rng: random.Random
) -> _LabelledExchange:
    value = rng.choice(list(templates.BOOLEAN_ANSWERS))
    questions = [rng.choice(templates.BOOLEAN_QUESTIONS).format(slot.words)]
    if slot.description:
        questions.append(f"{slot.description.removeprefix('whether ').capitalize()}?")
    return Exchange(rng.choice(questions), rng.choice(templates.BOOLEAN_ANSWERS[value])), value


def _build_offer(
    slot: Slot, values: list[str], example: Example, rng: random.Random
) -> _LabelledExchange:
    """The system offers values, and the user replies without naming any."""
    offered = rng.sample(values, min(len(values), rng.choice(_OFFER_SIZES)))
    is_list = len(offered) > 1
    replies = templates.LIST_REPLIES if is_list else templates.SINGLE_REPLIES
    index = rng.choice(list(replies))
    reply = rng.choice(replies[index])
    if index is not None and is_list and slot.type in templates.COMPARATIVES and rng.random() < 0.5:
        offered, index = sorted(offered, key=_get_natural_key), rng.choice([0, -1])
        reply = f"The {rng.choice(templates.COMPARATIVES[slot.type][index])} one"
    listing = " or ".join(filter(None, [", ".join(offered[:-1]), offered[-1]]))
    offer = rng.choice(templates.LIST_OFFERS if is_list else templates.SINGLE_OFFERS)
    value = None if index is None else offered[index]
    return Exchange(offer.format(listing, slot=slot.words), reply), value


def _get_natural_key(value: str) -> list[float]:
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", value)]


def _build_value_answer(
    slot: Slot, values: list[str], example: Example, rng: random.Random
) -> _LabelledExchange:
    phrase, value = rng.choice([slot.words, slot.description or slot.words]), rng.choice(values)
    question = rng.choice(templates.VALUE_QUESTIONS).format(f"the {phrase.removeprefix('the ')}")
    return Exchange(question, rng.choice(templates.VALUE_ANSWERS).format(value)), value


def _build_revision(
    slot: Slot, values: list[str], example: Example, rng: random.Random
) -> _LabelledExchange:
    """The user corrects or withdraws the prior value."""
    prior, value = example.prior[slot.name], rng.choice(values)
    is_withdrawal = value in prior or rng.random() < _WITHDRAWAL_FRACTION
    reply = rng.choice(templates.WITHDRAWALS if is_withdrawal else templates.CORRECTIONS)
    identifies_slot = "{slot}" in reply or "{old}" in reply
    recap = rng.choice(templates.RECAPS + (templates.NEUTRAL_RECAP,) * identifies_slot)
    texts = (text.format(slot=slot.words, old=prior[0], new=value) for text in (recap, reply))
    return Exchange(*texts), None if is_withdrawal else value
