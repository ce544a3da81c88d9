"""A tracker's predictions as draft labels, with the probability that each cell is correct."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from turnstate.dialogue import Answers, Dialogue
from turnstate.dialogue.trace import CHANGE
from turnstate.errors import prefix_errors
from turnstate.trackers.base import Result, Tracker

# A cell below this probability is marked.
DEFAULT_THRESHOLD = 0.8
# Assumed for a change by a tracker that reports no probabilities, so that all are marked.
_UNKNOWN_PROBABILITY = 0.5
_DIALOGUE_BATCH_SIZE = 32


@dataclass(frozen=True)
class DraftCell:
    # None if the turn does not change the slot, and () if it deletes the value.
    answers: Answers | None = None
    probability: float = 1.0
    # The slot's other likely values after the turn. None is an empty slot.
    alternatives: list[tuple[str | None, float]] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    dialogue: Dialogue
    # For each turn, the cells that are filled or not certain.
    rows: list[dict[str, DraftCell]]
    is_checked: bool = False

    @property
    def expected_error_count(self) -> float:
        return math.fsum(1 - cell.probability for row in self.rows for cell in row.values())


def draft_labels(tracker: Tracker, dialogues: Iterable[Dialogue]) -> Iterator[Draft]:
    """Predict from the text alone."""
    get_tracker = cache(lambda domains: tracker.filter_domains(domains) if domains else tracker)
    for domains, group in groupby(dialogues, lambda dialogue: dialogue.domains):
        pending = list(group)
        for start in range(0, len(pending), _DIALOGUE_BATCH_SIZE):
            batch = pending[start : start + _DIALOGUE_BATCH_SIZE]
            with prefix_errors(f"dialogue '{batch[0].id}'"):
                batch_tracker = get_tracker(domains)
            exchanges = [[turn.exchange for turn in dialogue.turns] for dialogue in batch]
            for dialogue, results in zip(batch, batch_tracker.roll_out(exchanges), strict=True):
                yield Draft(dialogue, list(map(_build_row, results)))


def copy_labels(dialogue: Dialogue) -> Draft:
    """Return the existing labels of `dialogue` as a checked draft."""
    rows = [
        {
            slot: DraftCell(turn.state.get(slot, ()))
            for slot in before | turn.state
            if before.get(slot) != turn.state.get(slot)
        }
        for before, turn in zip(dialogue.states(), dialogue.turns, strict=False)
    ]
    return Draft(dialogue, rows, is_checked=True)


def sort_by_uncertainty(drafts: Iterable[Draft]) -> list[Draft]:
    return sorted(drafts, key=lambda draft: (draft.is_checked, -draft.expected_error_count))


def _build_row(result: Result) -> dict[str, DraftCell]:
    traced = {d.subject: d.probability for d in result.trace if d.component == CHANGE}
    row = {}
    for slot in {**result.candidates, **result.changes}:
        value, candidates = result.state.get(slot), dict(result.candidates.get(slot, ()))
        answers: Answers | None = None
        if slot in result.changes:
            answers = (value,) if value else ()
            probability = candidates.get(value, traced.get(slot))
        else:
            probability = candidates.get(value, max(0.0, 1 - sum(candidates.values())))
        row[slot] = DraftCell(
            answers,
            _UNKNOWN_PROBABILITY if probability is None else float(probability),
            [candidate for candidate in candidates.items() if candidate[0] != value],
        )
    return row
