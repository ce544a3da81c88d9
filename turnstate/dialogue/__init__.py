"""The dialogue, turn and state types."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from turnstate.errors import InputError

DONTCARE = "dontcare"
SPLITS = ("train", "dev", "test")
HELD_OUT = ("dev", "test")
# With fewer dialogues, a JGA interval is about 0.3 wide or more.
SMALL_SPLIT_SIZE = 30
MAX_UTTERANCE_CHARACTERS = 20_000
MAX_TURNS = 2_000

Speaker = Literal["system", "user"]
SPEAKERS: tuple[Speaker, Speaker] = ("system", "user")

State = dict[str, str]
"""A tracker's prediction: one value for each filled slot."""

Changes = dict[str, str | None]
"""The new value of each changed slot. None deletes the slot."""

Answers = tuple[str, ...]
"""The alternative gold values of a slot; each counts as correct."""


class Exchange(NamedTuple):
    """The text of a turn, which is a tracker's only input."""

    system: str
    user: str


class Span(NamedTuple):
    """The annotated character offsets of a slot's value. `end` is exclusive."""

    slot: str
    speaker: str
    start: int
    end: int


@dataclass(slots=True)
class Turn:
    system: str = ""
    user: str = ""
    state: dict[str, Answers] = field(default_factory=dict)
    # From dialogue acts; None if the corpus has none. Empty `domains` marks a general turn.
    domains: tuple[str, ...] | None = None
    requests: tuple[str, ...] | None = None
    spans: tuple[Span, ...] = ()
    # The speech recognizer's hypothesis, if `user` is a transcript.
    heard: str | None = None

    @property
    def exchange(self) -> Exchange:
        return Exchange(self.system, self.user)


@dataclass(slots=True)
class Dialogue:
    id: str
    turns: list[Turn]
    # The domains to track, if the task specifies them. This is an input, not a gold label.
    domains: tuple[str, ...] | None = None
    # False if the input has no states for it; its turns' states are then empty.
    is_labelled: bool = True
    # The split that the input declares, if any.
    split: str | None = None
    # Whether a person has checked labels that a model drafted. None if they were not drafted.
    is_checked: bool | None = None

    def states(self) -> list[dict[str, Answers]]:
        """Return the empty initial state, then the state after each turn."""
        return [{}, *(turn.state for turn in self.turns)]

    def changes(self) -> Iterator[tuple[Turn, dict[str, Answers]]]:
        """Yield each turn with the slots that it changes."""
        for turn, before in zip(self.turns, self.states(), strict=False):
            yield turn, diff_gold_states(before, turn.state)


def fold(text: str) -> str:
    """Normalize case, whitespace and Unicode composition, preserving accents and scripts."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def is_empty(value: str) -> bool:
    return fold(value) in ("", "none")


def is_gold_change(before: Answers, after: Answers) -> bool:
    """Whether a slot's answers share no value with its earlier ones. An empty slot has ()."""
    return before != after and set(map(fold, before)).isdisjoint(map(fold, after))


def diff_gold_states(
    before: Mapping[str, Answers], after: Mapping[str, Answers]
) -> dict[str, Answers]:
    """Return the new answers of each changed slot. A deleted slot maps to ()."""
    changes: dict[str, Answers] = {slot: () for slot in before if slot not in after}
    for slot, answers in after.items():
        if is_gold_change(before.get(slot, ()), answers):
            changes[slot] = answers
    return changes


def state_changes(before: State, after: State) -> Changes:
    return {slot: after.get(slot) for slot in before | after if before.get(slot) != after.get(slot)}


def changed(state: State, changes: Changes) -> State:
    """Return a copy of `state` with `changes` applied. The changed slots are ordered last."""
    unchanged = {slot: value for slot, value in state.items() if slot not in changes}
    return unchanged | {slot: value for slot, value in changes.items() if value is not None}


def check_utterance(text: str) -> str:
    if len(text) > MAX_UTTERANCE_CHARACTERS:
        raise InputError(
            f"an utterance has {len(text):,} characters; the limit is {MAX_UTTERANCE_CHARACTERS:,}"
        )
    return text


def check_turn_count(count: int) -> None:
    if count > MAX_TURNS:
        raise InputError(f"a dialogue has more than {MAX_TURNS:,} turns, which is the limit")


def find_duplicate_ids(dialogues: Iterable[Dialogue]) -> list[str]:
    return [key for key, count in Counter(d.id for d in dialogues).items() if count > 1]
