"""Locating a slot's value in the text of a turn."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from turnstate.dialogue import Dialogue, Speaker, Turn
from turnstate.values.alignment import Utterance
from turnstate.values.words import get_value_key


class SpanLocation(NamedTuple):
    """A character range in one turn of a window."""

    turn: int
    start: int
    end: int


class _DialogueValues:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue

    @cached_property
    def keys_by_slot(self) -> dict[str, set[str]]:
        """The keys of every value that a slot has at any turn."""
        keys: dict[str, set[str]] = {}
        for slot, answers in {item for turn in self._dialogue.turns for item in turn.state.items()}:
            keys.setdefault(slot, set()).update(map(get_value_key, answers))
        return keys


class ParsedTurn:
    def __init__(self, turn: Turn, dialogue_values: _DialogueValues) -> None:
        self.turn = turn
        self.utterances = {"system": Utterance(turn.system), "user": Utterance(turn.user)}
        self._dialogue_values = dialogue_values

    def find_value(self, slot: str, keys: set[str], speaker: Speaker) -> list[tuple[int, int]]:
        """Return the character ranges that match `keys`. Annotated spans take precedence.

        A match inside a longer value of another slot does not count: the "north" in "North Star
        Lodge" is not an area.
        """
        if not (ranges := self.utterances[speaker].find(keys)):
            return []
        spans = [span for span in self.turn.spans if (span.slot, span.speaker) == (slot, speaker)]
        annotated = [
            (start, end)
            for start, end in ranges
            if any(span.start < end and start < span.end for span in spans)
        ]
        if annotated:
            return annotated
        other_ranges = list(self._iter_other_values(slot, keys, speaker))
        return [
            (start, end)
            for start, end in ranges
            if not any(first <= start and end <= last for first, last in other_ranges)
        ]

    def _iter_other_values(
        self, slot: str, keys: set[str], speaker: Speaker
    ) -> Iterator[tuple[int, int]]:
        """Yield the ranges of other slots' values, except those that are themselves in `keys`."""
        utterance = self.utterances[speaker]
        keys_by_slot = self._dialogue_values.keys_by_slot
        other_keys = set().union(*(keys_by_slot[other] for other in keys_by_slot if other != slot))
        yield from utterance.find(other_keys - keys)
        for span in self.turn.spans:
            key = get_value_key(utterance.text[span.start : span.end])
            if span.speaker == speaker and span.slot != slot and key not in keys:
                yield span.start, span.end


def parse_turns(dialogue: Dialogue) -> list[ParsedTurn]:
    dialogue_values = _DialogueValues(dialogue)
    return [ParsedTurn(turn, dialogue_values) for turn in dialogue.turns]
