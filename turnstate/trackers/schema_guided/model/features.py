"""The network's input: a group of slots, then the last exchanges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from turnstate.dialogue import Exchange, State
from turnstate.dialogue.schema import Slot
from turnstate.schemas.parsers import MENTION_TYPES
from turnstate.text.batching import Array, Batch, pad_rows
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.schema_guided.model import params
from turnstate.trackers.schema_guided.model.options import (
    NO_SLOT,
    NO_TYPE,
    SLOT_TYPES,
    Options,
    PlacedUtterance,
    build_options,
    get_span_type,
)
from turnstate.trackers.schema_guided.model.slots import (
    EncodedSlot,
    Role,
    Token,
    encode_slot,
    find_ambiguous_slots,
    group_slots,
)
from turnstate.trackers.schema_guided.model.utterances import CASE_COUNT, Utterance

# A token's group is its slot's index plus 1, or one of these.
DIALOGUE_GROUP, PADDING_GROUP = 0, -1
# The value counts of a token's features: role, slot type, case, and two lexical matches.
FEATURE_SIZES = (len(Role), len(SLOT_TYPES) + 1, CASE_COUNT, 3, 3)
TOKEN_ARRAYS = ("ids", "groups", "positions", "features")
SCHEMA_PREFIX = "schema_"
# Two words are similar from this normalized edit similarity, of 100.
_SIMILAR_SCORE = 75
_UTTERANCE_CACHE_SIZE = 256
_PHRASE_CACHE_SIZE = 16_384


class _Column(IntEnum):
    """The columns of a table with a row per token. The features start at ROLE."""

    ID, GROUP, POSITION, ROLE, TYPE, CASE, FIRST_MATCH, SECOND_MATCH = range(8)


@dataclass(frozen=True)
class Headers:
    """The arrays of a group's slot headers. Two are equal if their `content` is."""

    content: bytes
    arrays: Batch = field(compare=False)


class Features(NamedTuple):
    slots: list[EncodedSlot]
    # In the order of the dialogue. The last is the user's current utterance.
    utterances: list[PlacedUtterance]
    options: Options
    arrays: Batch
    headers: Headers


class FeatureBuilder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        window = vocabulary.markers.window
        self._dialogue_position = min(params.DIALOGUE_POSITION, window // 4)
        self.max_dialogue_tokens = min(params.MAX_DIALOGUE_TOKENS, window - self._dialogue_position)
        # A turn's utterances are encoded again as the next turn's context.
        self._get_utterance = lru_cache(_UTTERANCE_CACHE_SIZE)(lambda t: Utterance(vocabulary, t))
        self._tokenize = lru_cache(_PHRASE_CACHE_SIZE)(lambda t: Utterance(vocabulary, t))

    def build(
        self, slots: Sequence[Slot], prior: State, exchanges: Sequence[Exchange]
    ) -> Iterator[Features]:
        """Yield one input per group of slots."""
        dialogue_text = " ".join(text for exchange in exchanges[-2:] for text in exchange)
        with_domain = len({slot.domain for slot in slots}) > 1
        markers = self.vocabulary.markers
        ambiguous = find_ambiguous_slots(slots)
        encoded_slots = [
            encode_slot(
                slot,
                prior.get(slot.name),
                dialogue_text,
                self._tokenize,
                markers,
                with_domain,
                slot.name in ambiguous,
            )
            for slot in slots
        ]
        for group in group_slots(encoded_slots):
            yield self._build_group(group, exchanges)

    def _place_utterances(self, exchanges: Sequence[Exchange], start: int) -> list[PlacedUtterance]:
        """A separator follows each utterance. The earliest tokens are truncated to fit."""
        selected, remaining_count = [], self.max_dialogue_tokens
        for text in reversed([text for exchange in exchanges for text in exchange]):
            if remaining_count < 1:
                break
            utterance = self._get_utterance(text)
            token_count = min(len(utterance.ids) + 1, remaining_count)
            selected.append((utterance, token_count))
            remaining_count -= token_count
        selected.reverse()
        positions = accumulate((count for _, count in selected), initial=start)
        return [
            PlacedUtterance(utterance, position, len(utterance.ids) + 1 - count)
            for (utterance, count), position in zip(selected, positions, strict=False)
        ]

    def _build_group(self, slots: list[EncodedSlot], exchanges: Sequence[Exchange]) -> Features:
        *markers, dialogue_start = accumulate((len(slot.body) for slot in slots), initial=0)
        utterances = self._place_utterances(exchanges, dialogue_start)
        headers = _build_slot_table(slots, [slot.header for slot in slots])
        bodies = _build_slot_table(slots, [slot.body for slot in slots])
        dialogue = self._build_dialogue_table(slots, utterances)

        similarities = _compare_words(
            [token.word for slot in slots for token in slot.body],
            [word for u in utterances for word in (*u.utterance.words[u.skipped :], "")],
        )
        # A slot's token is matched with the user's and the system's utterance, and a token of the
        # dialogue with the choices and the prior values.
        for column, speaker, source in (
            (_Column.FIRST_MATCH, Role.USER, Role.CHOICE),
            (_Column.SECOND_MATCH, Role.SYSTEM, Role.PRIOR),
        ):
            bodies[:, column] = (similarities * (dialogue[:, _Column.ROLE] == speaker)).max(1)
            dialogue[:, column] = (similarities.T * (bodies[:, _Column.ROLE] == source)).max(1)

        options = build_options(slots, markers, utterances)
        arrays = self._split_table(np.concatenate([bodies, dialogue])) | {
            "markers": np.array(markers),
            "span_types": np.array([get_span_type(slot.slot) for slot in slots]),
            "options": options.table,
        }
        encoded_headers = Headers(headers.tobytes(), self._split_table(headers))
        return Features(slots, utterances, options, arrays, encoded_headers)

    def _build_dialogue_table(
        self, slots: list[EncodedSlot], utterances: list[PlacedUtterance]
    ) -> Array:
        tables = []
        for distance, (utterance, _, skipped) in enumerate(reversed(utterances)):
            table = np.zeros((len(utterance.ids) + 1, len(_Column)), np.int64)
            table[:, _Column.ID] = np.append(utterance.ids, self.vocabulary.markers.separator)
            table[:, _Column.ROLE] = distance % 2 + 2 * (distance > 1)
            table[:-1, _Column.TYPE] = _mark_mentions(utterance, slots)
            table[:-1, _Column.CASE] = utterance.cases
            tables.append(table[skipped:])
        dialogue = np.concatenate(tables[::-1])
        dialogue[:, _Column.GROUP] = DIALOGUE_GROUP
        dialogue[:, _Column.POSITION] = self._dialogue_position + np.arange(len(dialogue))
        return dialogue

    def _split_table(self, table: Array) -> Batch:
        ids, groups, positions = table[:, : _Column.ROLE].T
        positions = np.minimum(positions, self.vocabulary.markers.window - 1)
        arrays = ids, groups, positions, table[:, _Column.ROLE :]
        return dict(zip(TOKEN_ARRAYS, arrays, strict=True))

    def collate(self, inputs: Sequence[Features]) -> Batch:
        """Inputs with the same slots share a row of the schema's arrays."""
        schemas = list(dict.fromkeys(features.headers for features in inputs))
        rows = np.array([schemas.index(features.headers) for features in inputs])
        schema_arrays = self.pad_arrays([headers.arrays for headers in schemas]) | {"rows": rows}
        return self.pad_arrays([features.arrays for features in inputs]) | {
            SCHEMA_PREFIX + name: array for name, array in schema_arrays.items()
        }

    def pad_arrays(self, rows: Sequence[Batch]) -> Batch:
        padding_values = {
            "ids": self.vocabulary.markers.padding,
            "groups": PADDING_GROUP,
            "markers": NO_SLOT,
            "span_types": NO_TYPE,
            "options": NO_SLOT,
        }
        return {
            name: pad_rows([row[name] for row in rows], padding_values.get(name, 0))
            for name in rows[0]
        }


def _build_slot_table(slots: list[EncodedSlot], parts: list[list[Token]]) -> Array:
    """`parts` holds either the header or the body of each slot."""
    lengths = list(map(len, parts))
    table = np.zeros((sum(lengths), len(_Column)), np.int64)
    table[:, [_Column.ID, _Column.POSITION, _Column.ROLE]] = [
        (token.id, token.position, token.role) for part in parts for token in part
    ]
    table[:, _Column.GROUP] = np.repeat(np.arange(1, len(slots) + 1), lengths)
    table[:, _Column.TYPE] = np.repeat([_get_type_id(slot.slot) for slot in slots], lengths)
    return table


def _get_type_id(slot: Slot) -> int:
    return 1 + SLOT_TYPES.index("choice" if slot.values else slot.type)


def _mark_mentions(utterance: Utterance, slots: Sequence[EncodedSlot]) -> Array:
    """Per token, the type id of a mention that one of the slots could take, or 0."""
    type_ids = np.zeros(len(utterance.ids), np.int64)
    slot_types = {slot.slot.type for slot in slots if not slot.choices}
    for slot_type in (name for name in SLOT_TYPES if name in MENTION_TYPES and name in slot_types):
        for first, last, _ in utterance.get_mentions(slot_type):
            type_ids[first : last + 1] = 1 + SLOT_TYPES.index(slot_type)
    return type_ids


def _compare_words(slot_words: list[str], dialogue_words: list[str]) -> Array:
    """Per pair: 2 if equal, 1 if similar, as a misspelled or inflected word is, or else 0."""
    scores = process.cdist(
        [word or "-" for word in slot_words], dialogue_words, scorer=fuzz.ratio, dtype=np.uint8
    )
    levels: Array = (scores >= _SIMILAR_SCORE).astype(np.uint8) + (scores == 100)
    return levels
