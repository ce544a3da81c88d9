"""Which training values a model may store, and which it may output without a mention.

A slot is *closed* if the schema lists its values or declares them a catalog, or if they recur so
often in train that they form a vocabulary. The values of an *open* slot may be one customer's data.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable

from turnstate.dialogue import DONTCARE, Dialogue
from turnstate.dialogue.schema import Schema
from turnstate.values.spelling import INTEGER, TIME, SpellingTable, detect_format
from turnstate.values.words import get_value_key, is_extractable

# The ids of dialogues from `data.generated`. They repeat real values, so they are not evidence.
GENERATED_ID_PREFIX = "generated-"
# Bounds the Good-Turing estimate of the probability that the next dialogue has a new value.
_MAX_NEW_VALUE_PROBABILITY = 0.1
_MIN_DIALOGUES_PER_VALUE = 3
# A value is stored only if at least this many training dialogues have it.
_MIN_CLOSED_DIALOGUE_COUNT, _MIN_OPEN_DIALOGUE_COUNT = 2, 3
# An email address, or seven digits or more, as in a phone or account number.
_CONTACT_DETAIL = re.compile(r"\S@\S|\d(?:[ ().-]{0,2}\d){6}")
_CONTACT_TYPES = ("phone", "email")
# An entry that records a slot's format when none of its values is stored.
_FORMAT_ENTRIES = {TIME: {"noon": "12:00"}, INTEGER: {"zero": "0"}}


def is_generated(dialogue: Dialogue) -> bool:
    return dialogue.id.startswith(GENERATED_ID_PREFIX)


class ValueStatistics:
    """The number of training dialogues that have each value of each slot."""

    def __init__(self, train: Iterable[Dialogue], schema: Schema) -> None:
        self._schema = schema
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        for dialogue in train:
            if not is_generated(dialogue):
                states = (turn.state.items() for turn in dialogue.turns)
                values = {(slot, answers[0]) for state in states for slot, answers in state}
                for slot, key in {(s, get_value_key(v)) for s, v in values if v != DONTCARE}:
                    self._counts[slot][key] += 1
        self.closed_slots = {name for name in schema.slots if self._is_closed(name)}

    def _is_closed(self, name: str) -> bool:
        slot, counts = self._schema.slots[name], self._counts[name]
        if slot.values:
            return True
        singleton_count = sum(count == 1 for count in counts.values())
        is_vocabulary = (
            singleton_count + 1 <= _MAX_NEW_VALUE_PROBABILITY * counts.total()
            and counts.total() >= _MIN_DIALOGUES_PER_VALUE * len(counts)
        )
        return slot.type not in _CONTACT_TYPES and (slot.catalog or is_vocabulary)

    def can_store(self, name: str, value: str) -> bool:
        key, slot = get_value_key(value), self._schema.slots[name]
        if not is_extractable(value) or key in map(get_value_key, (*slot.values, *slot.examples)):
            return True
        if slot.type in _CONTACT_TYPES or is_contact_detail(value):
            return False
        is_closed = name in self.closed_slots
        min_count = _MIN_CLOSED_DIALOGUE_COUNT if is_closed else _MIN_OPEN_DIALOGUE_COUNT
        return slot.catalog or self._counts[name][key] >= min_count

    def can_infer(self, name: str, value: str) -> bool:
        """Return whether a tracker may output `value` for a conversation that lacks it."""
        is_closed = name in self.closed_slots or not is_extractable(value)
        return is_closed and self.can_store(name, value)

    def filter_spellings(self, table: SpellingTable) -> SpellingTable:
        return filter_spellings(table, self.closed_slots, self.can_store)


def is_contact_detail(value: str) -> bool:
    return bool(_CONTACT_DETAIL.search(value))


def filter_spellings(
    table: SpellingTable, closed_slots: Container[str], can_store: Callable[[str, str], bool]
) -> SpellingTable:
    """Drop the values that `can_store` rejects, and the paraphrases and typos of open slots."""
    filtered = {}
    for slot, spellings in table.items():
        entries = {
            text: value
            for text, value in spellings.items()
            if can_store(slot, value)
            and (slot in closed_slots or get_value_key(text) == get_value_key(value))
        }
        if not entries and (pattern := detect_format(set(spellings.values()))):
            entries = dict(_FORMAT_ENTRIES[pattern])
        filtered[slot] = entries
    return filtered
