"""Turns as encoder input, with the mapping from tokens back to the original characters."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

import numpy as np

from turnstate.dialogue import Exchange
from turnstate.text.batching import Array, Batch
from turnstate.text.vocabulary import Passage, Tokens, Vocabulary
from turnstate.values.words import NUMBER_MARK, Word, can_start_span, split_words

# Bounds the cost of scoring span ends. Long names and addresses fit.
MAX_SPAN_TOKENS = 24
# The target width of a packed row. Attention's cost grows with it, and padding shrinks.
_ROW_WIDTH = 96
_APOSTROPHES_TO_SPACES = str.maketrans("'\u2019", "  ")


class TurnTokens(NamedTuple):
    """A turn's tokens: the system's, a separator, the user's, and a separator."""

    exchange: Exchange
    ids: Array
    speakers: Array
    # The character offsets at which the token's word starts and ends; -1 inside a word.
    starts: Array
    ends: Array
    # The maximum length of a span that starts at the token.
    max_span_lengths: Array
    # (tokens, cues, slots), set by `CueBuilder.add_cues`.
    cues: Array = np.zeros((0, 0, 0), np.float32)

    def get_text(self, first: int, last: int) -> str:
        return self.exchange[self.speakers[first]][self.starts[first] : self.ends[last]]

    def find_span(self, speaker: int, start: int, end: int) -> tuple[int, int] | None:
        """Return the first and last token of a character range, if a span can cover it."""
        speakers = self.speakers.tolist()
        bounds = bisect_left(speakers, speaker), bisect_right(speakers, speaker)
        try:
            first = self.starts.tolist().index(start, *bounds)
            last = self.ends.tolist().index(end, *bounds)
        except ValueError:
            return None
        return (first, last) if 0 <= last - first < self.max_span_lengths[first] else None


def tokenize_turns(vocabulary: Vocabulary, exchanges: Sequence[Exchange]) -> list[TurnTokens]:
    normalized = {text: _normalize_text(text) for exchange in exchanges for text in exchange}
    tokens = vocabulary.tokenize(entry.text for entry in normalized.values())
    boundaries = {
        text: _find_word_boundaries(entry, tokens[entry.text]) for text, entry in normalized.items()
    }
    turns = []
    for exchange in exchanges:
        system, user = (boundaries[text] for text in exchange)
        speakers = [0] * len(system.starts) + [1] * len(user.starts)
        arrays = np.array([speakers, *map(add, system, user)], np.int64)
        ids = vocabulary.join_texts(tokens[normalized[text].text] for text in exchange)
        turns.append(TurnTokens(exchange, ids, *arrays))
    return turns


class _WordBoundaries(NamedTuple):
    """The fields of `TurnTokens` for one utterance, for which lists are faster than arrays."""

    starts: list[int]
    ends: list[int]
    max_span_lengths: list[int]


class _NormalizedText(NamedTuple):
    text: str
    words: list[Word]
    # The character range of each word in the normalized text.
    ranges: list[tuple[int, int]]
    can_start: list[bool]


def _normalize_text(text: str) -> _NormalizedText:
    """Rewrite `5pm` as `17:00` and `two` as `2`, so that all corpora spell numbers alike."""
    words = split_words(text)
    pieces, ranges, copied_until, shift = [], [], 0, 0
    for key, start, end in words:
        normalized_start = start + shift
        if key.startswith(NUMBER_MARK):
            number = key.strip(NUMBER_MARK)
            pieces += [text[copied_until:start], number]
            copied_until = end
            shift += len(number) - (end - start)
        ranges.append((normalized_start, end + shift))
    normalized = "".join([*pieces, text[copied_until:]]).translate(_APOSTROPHES_TO_SPACES)
    can_start = [can_start_span(text, word.start) for word in words]
    return _NormalizedText(normalized, words, ranges, can_start)


def _find_word_boundaries(normalized: _NormalizedText, tokens: Tokens) -> _WordBoundaries:
    """The last entry of each list is for the separator."""
    token_starts, token_ends = tokens.offsets.T.tolist()
    lengths = [min(length, MAX_SPAN_TOKENS) for length in range(len(token_starts), -1, -1)]
    starts, ends = [-1] * len(lengths), [-1] * len(lengths)
    for word, (start, end), can_start in zip(*normalized[1:], strict=True):
        first, last = bisect_right(token_ends, start), bisect_left(token_starts, end) - 1
        if 0 <= last - first < MAX_SPAN_TOKENS:
            # Where one token covers several words, it starts with the first and ends with the last.
            if can_start and starts[first] < 0:
                starts[first] = word.start
            ends[last] = word.end
    return _WordBoundaries(starts, ends, lengths)


def build_encoder_batch(
    vocabulary: Vocabulary, word_vectors: Array, turns: Sequence[TurnTokens]
) -> Batch:
    """Pack several turns into each row, to minimize padding.

    A token attends only to tokens with the same `passages` number. `kept` holds the indices of the
    turns' tokens in the flattened rows.
    """
    passages_by_turn = [vocabulary.split_passages([], turn.ids, turn.speakers) for turn in turns]
    passages = [passage for turn_passages in passages_by_turn for passage in turn_passages]
    offsets, shape = _pack_passages([len(passage.ids) for passage in passages])
    ids, segments, positions, passage_numbers = np.zeros((4, shape[0] * shape[1]), np.int64)
    for number, (passage, offset) in enumerate(zip(passages, offsets, strict=True), 1):
        indices = slice(offset, offset + len(passage.ids))
        ids[indices], segments[indices], passage_numbers[indices] = (
            passage.ids,
            passage.segments,
            number,
        )
        positions[indices] = np.arange(len(passage.ids))
    remaining_offsets = iter(offsets)
    token_indices = [
        _select_token_indices(
            len(turn.ids), [(passage, next(remaining_offsets)) for passage in turn_passages]
        )
        for turn, turn_passages in zip(turns, passages_by_turn, strict=True)
    ]
    return {
        "words": word_vectors[ids.reshape(shape)].astype(np.float32, copy=False),
        "segments": segments.reshape(shape),
        "positions": positions.reshape(shape),
        "passages": passage_numbers.reshape(shape),
        "kept": np.concatenate(token_indices),
    }


def _pack_passages(lengths: Sequence[int]) -> tuple[list[int], tuple[int, int]]:
    """Return flat offsets and the batch shape. Passages go longest first to the shortest row."""
    row_count = max(1, sum(lengths) // max(_ROW_WIDTH, *lengths))
    row_lengths = [0] * row_count
    coordinates = {}
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        row = row_lengths.index(min(row_lengths))
        coordinates[index] = row, row_lengths[row]
        row_lengths[row] += lengths[index]
    width = max(row_lengths)
    return [row * width + column for _, (row, column) in sorted(coordinates.items())], (
        row_count,
        width,
    )


def _select_token_indices(
    token_count: int, passage_offsets: Sequence[tuple[Passage, int]]
) -> Array:
    """Where two passages overlap, each supplies the half that is nearer its center."""
    token_indices = np.empty(token_count, np.int64)
    covered = 0
    for passage, offset in passage_offsets:
        first = (passage.offset + 1 + covered) // 2
        covered = passage.offset + len(passage.ids)
        token_indices[first:covered] = np.arange(first, covered) - passage.offset + offset
    return token_indices
