"""Splitting a long user utterance into overlapping segments, so that none of it is dropped."""

from collections.abc import Sequence
from typing import NamedTuple

from turnstate.dialogue import Exchange
from turnstate.trackers.schema_guided.decoding import Candidate, Candidates
from turnstate.trackers.schema_guided.model.features import FeatureBuilder

# English averages about four characters a token, so earlier characters would not fit the input.
_MAX_CHARACTERS_PER_TOKEN = 8


class Segment(NamedTuple):
    exchanges: list[Exchange]
    # For each utterance, where its text here starts in the original.
    starts: list[tuple[int, int]]


def split_turn(builder: FeatureBuilder, exchanges: Sequence[Exchange]) -> list[Segment]:
    """Each segment has the turn's context, and a part of its user utterance."""
    max_characters = builder.max_dialogue_tokens * _MAX_CHARACTERS_PER_TOKEN
    starts = [
        (max(0, len(s) - max_characters), max(0, len(u) - max_characters)) for s, u in exchanges
    ]
    *context, (system, _) = (
        Exchange(system[system_start:], user[user_start:])
        for (system, user), (system_start, user_start) in zip(exchanges, starts, strict=True)
    )
    user = exchanges[-1].user
    return [
        Segment(
            [*context, Exchange(system, user[start:end])], [*starts[:-1], (starts[-1][0], start)]
        )
        for start, end in _split_text(builder, user)
    ]


def _split_text(builder: FeatureBuilder, text: str) -> list[tuple[int, int]]:
    """Half of the input is left for the context."""
    size = builder.max_dialogue_tokens // 2
    offsets = builder.vocabulary.tokenize([text])[text].offsets.tolist() if len(text) > size else []
    if len(offsets) <= size:
        return [(0, len(text))]
    overlap = size // 4
    ranges = []
    for first in range(0, len(offsets) - overlap, size - overlap):
        start, end = offsets[first][0], offsets[min(first + size, len(offsets)) - 1][1]
        # A cut inside a word would turn a part of a number or a name into a value.
        word_start, word_end = text.rfind(" ", 0, start) + 1, f"{text} ".find(" ", end)
        is_spaced = word_end - word_start < end - start + size // 2
        ranges.append((word_start, word_end) if is_spaced else (start, end))
    return ranges


def shift_evidence(candidates: Candidates, segment: Segment, turn_number: int) -> Candidates:
    """Convert offsets in the segment to offsets in the original utterances."""

    def shift(candidate: Candidate) -> Candidate:
        if not (evidence := candidate.evidence):
            return candidate
        offset = segment.starts[evidence.turn - turn_number - 1][evidence.speaker == "user"]
        shifted = evidence._replace(start=evidence.start + offset, end=evidence.end + offset)
        return candidate._replace(evidence=shifted)

    return {slot: list(map(shift, ranked)) for slot, ranked in candidates.items()}
