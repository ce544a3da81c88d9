"""A slot as tokens: its name, description, examples or choices, and prior value."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz import fuzz, process

from turnstate.dialogue import DONTCARE, fold
from turnstate.dialogue.schema import Slot, split_identifier
from turnstate.text.vocabulary import Markers
from turnstate.trackers.schema_guided.model.params import (
    MAX_CHOICES,
    MAX_EXAMPLES,
    MAX_GROUP_TOKENS,
    MAX_PHRASE_TOKENS,
)
from turnstate.trackers.schema_guided.model.utterances import Utterance

BOOLEAN_VALUES = ["yes", "no"]


class Role(IntEnum):
    """What a token is part of."""

    USER = 0
    SYSTEM = 1
    EARLIER_USER = 2
    EARLIER_SYSTEM = 3
    EMPTY_SLOT = 4
    FILLED_SLOT = 5
    NAME = 6
    DESCRIPTION = 7
    EXAMPLE = 8
    CHOICE = 9
    PRIOR = 10
    DONTCARE_PRIOR = 11


class Token(NamedTuple):
    id: int
    position: int
    role: int
    # The word that contains it.
    word: str


class EncodedSlot(NamedTuple):
    slot: Slot
    prior: str | None
    # These tokens do not attend to the dialogue, so they are encoded once.
    header: list[Token]
    # These are encoded with each turn. The first is the slot's marker.
    body: list[Token]
    # The first token, last token and value of each choice in `body`.
    choices: list[tuple[int, int, str]]
    prior_span: tuple[int, int] | None


def get_choices(slot: Slot) -> list[str]:
    return slot.values or (BOOLEAN_VALUES if slot.type == "boolean" else [])


def get_value_kind(slot: Slot) -> frozenset[str] | str:
    """Slots of one kind take the same values, as two dates do."""
    return frozenset(slot.values) or slot.type


def find_ambiguous_slots(slots: Sequence[Slot]) -> set[str]:
    """Return the names of the slots that share their kind with another."""
    keys = {slot.name: get_value_kind(slot) for slot in slots}
    counts = Counter(keys.values())
    return {name for name, key in keys.items() if counts[key] > 1}


def encode_slot(
    slot: Slot,
    prior: str | None,
    dialogue_text: str,
    tokenize: Callable[[str], Utterance],
    markers: Markers,
    with_domain: bool,
    is_ambiguous: bool,
) -> EncodedSlot:
    header: list[Token] = []
    body = [Token(markers.first, 0, Role.FILLED_SLOT if prior else Role.EMPTY_SLOT, "")]

    def append(tokens: list[Token], prefix: str, phrase: str, role: Role) -> tuple[int, int]:
        prefix_tokens, phrase_tokens = (
            list(zip(text.ids[:MAX_PHRASE_TOKENS].tolist(), text.words, strict=False))
            for text in map(tokenize, (prefix, phrase))
        )
        first = len(tokens) + len(prefix_tokens)
        for token_id, word in prefix_tokens + (phrase_tokens or [(markers.separator, "")]):
            tokens.append(Token(token_id, len(header) + len(body), role, word))
        return first, len(tokens) - 1

    # Telling two such slots apart requires comparing their words with the dialogue's.
    definition = body if is_ambiguous else header
    append(definition, split_identifier(slot.domain) if with_domain else "", slot.words, Role.NAME)
    if slot.description:
        append(definition, ":", slot.description, Role.DESCRIPTION)
    if slot.examples and not get_choices(slot):
        append(header, "like", ", ".join(slot.examples[:MAX_EXAMPLES]), Role.EXAMPLE)
    append(header, "", "", Role.DESCRIPTION)

    # Only a choice of several words needs a comma to delimit it.
    values = _select_choices(get_choices(slot), dialogue_text)
    delimiter = "" if all(map(str.isalnum, values)) else ","
    choices = [
        (*append(body, delimiter * bool(index), value.replace("_", " "), Role.CHOICE), value)
        for index, value in enumerate(values)
    ]
    prior_span = None
    if prior == DONTCARE:
        append(body, "=", "any", Role.DONTCARE_PRIOR)
    elif prior:
        prior_span = append(body, "=", prior.replace("_", " "), Role.PRIOR)
    return EncodedSlot(slot, prior, header, body, choices, prior_span)


def _select_choices(choices: list[str], dialogue_text: str) -> list[str]:
    if len(choices) <= MAX_CHOICES:
        return choices
    matches = process.extract(
        dialogue_text, choices, scorer=fuzz.partial_ratio, processor=fold, limit=MAX_CHOICES
    )
    return [choices[index] for index in sorted(index for _, _, index in matches)]


def group_slots(slots: Sequence[EncodedSlot]) -> Iterator[list[EncodedSlot]]:
    """Split the slots, in order, into groups of at most MAX_GROUP_TOKENS, or of one slot."""
    group: list[EncodedSlot] = []
    token_count = 0
    for slot in slots:
        # Without the prior value, the groups are the same in every turn, and stay cached.
        length = sum(token.role < Role.PRIOR for token in slot.header + slot.body)
        if group and token_count + length > MAX_GROUP_TOKENS:
            yield group
            group, token_count = [], 0
        group.append(slot)
        token_count += length
    if group:
        yield group
