"""The decoder's input and the order of its actions, shared by training and tracking."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from operator import itemgetter

import numpy as np

from turnstate.dialogue import DONTCARE, Exchange
from turnstate.dialogue.schema import Schema, Slot, split_identifier
from turnstate.errors import InputError
from turnstate.text.batching import Array, Batch
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.onepass.model.belief import Belief
from turnstate.trackers.onepass.model.candidates import list_allowed_values
from turnstate.trackers.onepass.model.cues import CueBuilder, IsHidden
from turnstate.trackers.onepass.model.text import TurnTokens, tokenize_turns
from turnstate.trackers.onepass.model.unseen_slots import SlotValueTables
from turnstate.values.spelling import Speller, merge_schema_values

# The bucket counts are shapes of stored weights. Larger distances and ages share the last bucket.
DISTANCE_BUCKET_COUNT = 6
POSITION_BUCKET_COUNT = 2 * DISTANCE_BUCKET_COUNT
"""A token's position bucket encodes speaker and turn distance. This value marks masked tokens."""

AGE_BUCKET_COUNT = 7
DOMAIN_RANK_COUNT = 4
# Distinguishes phrases that have the same words in another order.
_WORD_ORDER_DECAY = 0.9
_PHRASE_CACHE_SIZE = 4_096


class FixedAction(IntEnum):
    """The first actions of a slot. Candidates, source slots and span starts follow, in order."""

    KEEP = 0
    DELETE = 1
    DONTCARE = 2


class SlotStatus(IntEnum):
    EMPTY = 0
    DONTCARE = 1
    VALUE = 2


class InputBuilder:
    def __init__(
        self,
        schema: Schema,
        value_tables: SlotValueTables,
        vocabulary: Vocabulary,
        word_vectors: Array,
    ) -> None:
        self.vocabulary = vocabulary
        self.word_vectors = word_vectors
        self.schema = schema
        self.slots = list(schema.slots)
        self.rows = {slot: row for row, slot in enumerate(self.slots)}
        self.value_tables = value_tables
        candidates = value_tables.candidates.apply_schema(schema)
        spellings = merge_schema_values(value_tables.spellings, schema)
        self.speller = Speller(spellings)
        self.candidates = [candidates.lists.get(slot, []) for slot in self.slots]
        self.categorical = set(candidates.categorical)
        self.allowed_values = {
            name: values
            for name, slot in schema.slots.items()
            if (values := list_allowed_values(slot))
        }
        self.candidate_offset = len(FixedAction)
        self.copy_offset = self.candidate_offset + max(1, *map(len, self.candidates))
        self.token_offset = self.copy_offset + len(self.slots)
        self._embed_phrase = lru_cache(_PHRASE_CACHE_SIZE)(self._compute_phrase_vector)
        domains = list(schema.domains)
        self._domains = np.array([domains.index(slot.domain) for slot in schema.slots.values()])
        self._domain_rows = {d: np.flatnonzero(self._domains == i) for i, d in enumerate(domains)}
        self.schema_batch = self._build_schema_batch()
        names = [
            [self._embed_phrase(split_identifier(slot.domain)), self._embed_phrase(slot.words)]
            for slot in schema.slots.values()
        ]
        self._cue_builder = CueBuilder(self.slots, spellings, np.array(names), word_vectors)

    def filter_domains(self, domains: Iterable[str]) -> "InputBuilder":
        schema = self.schema.filter_domains(domains)
        return InputBuilder(schema, self.value_tables, self.vocabulary, self.word_vectors)

    def build_turns(
        self, exchanges: Sequence[Exchange], is_hidden: IsHidden = lambda *_: False
    ) -> list[TurnTokens]:
        turns = tokenize_turns(self.vocabulary, exchanges)
        return [self._cue_builder.add_cues(turn, is_hidden) for turn in turns]

    def _compute_phrase_vector(self, phrase: str) -> Array:
        """Sum the token vectors with positional decay, and scale the sum to unit variance."""
        ids = self.vocabulary.tokenize([phrase])[phrase].ids
        total = _WORD_ORDER_DECAY ** np.arange(len(ids)) @ self.word_vectors[ids]
        vector: Array = (total / max(total.std(), 1e-6)).astype(np.float32)
        return vector

    def embed_slot_names(self, slots: Iterable[Slot]) -> Array:
        pairs = [
            (
                self._embed_phrase(split_identifier(slot.domain)),
                self._embed_phrase(slot.words) + self._embed_phrase(slot.description),
            )
            for slot in slots
        ]
        return np.array(pairs).reshape(len(pairs), -1)

    def _build_schema_batch(self) -> Batch:
        names = self.embed_slot_names(self.schema.slots.values())
        slot_by_vector: dict[bytes, str] = {}
        for slot, name in zip(self.slots, names, strict=True):
            if (duplicate := slot_by_vector.setdefault(name.tobytes(), slot)) != slot:
                raise InputError(
                    f"the slots '{duplicate}' and '{slot}' have the same name embedding. Give "
                    "them different `words` in corpus.yaml"
                )
        shape = len(self.slots), self.copy_offset - self.candidate_offset
        candidates = np.zeros((*shape, self.word_vectors.shape[1]), np.float32)
        is_candidate = np.zeros(shape, np.int64)
        for row, values in enumerate(self.candidates):
            for column, value in enumerate(values):
                candidates[row, column], is_candidate[row, column] = self._embed_phrase(value), 1
        return {
            "names": names,
            "domains": self._domains,
            "candidates": candidates,
            "is_listed": is_candidate,
        }

    def build_dialogue_batch(
        self, turns: Sequence[TurnTokens], priors: Sequence[Belief], window_sizes: Sequence[int]
    ) -> Batch:
        """Build the inputs for the last `len(priors)` turns of `turns`."""
        speakers = np.concatenate([turn.speakers for turn in turns])
        turn_indices = np.repeat(np.arange(len(turns)), [len(turn.ids) for turn in turns])
        distances = np.arange(len(turns) - len(priors), len(turns))[:, None] - turn_indices
        in_window = (distances >= 0) & (distances < np.array(window_sizes)[:, None])
        values = np.zeros((len(priors), len(self.slots), self.word_vectors.shape[1]), np.float32)
        statuses = np.full(values.shape[:2], SlotStatus.EMPTY, np.int64)
        for turn, prior in enumerate(priors):
            for slot, value in prior.state.items():
                index = turn, self.rows[slot]
                if value == DONTCARE:
                    statuses[index] = SlotStatus.DONTCARE
                else:
                    statuses[index], values[index] = SlotStatus.VALUE, self._embed_phrase(value)
        return {
            "places": np.where(
                in_window,
                2 * np.minimum(distances, DISTANCE_BUCKET_COUNT - 1) + speakers,
                POSITION_BUCKET_COUNT,
            ),
            "may_start": np.concatenate([turn.starts >= 0 for turn in turns]).astype(np.int64),
            "may_end": np.concatenate([turn.ends >= 0 for turn in turns]).astype(np.int64),
            "reach": np.concatenate([turn.max_span_lengths for turn in turns]),
            "cues": np.concatenate([turn.cues for turn in turns]),
            "values": values,
            "fillings": statuses,
            "recency": np.stack([self._compute_recency(prior) for prior in priors]),
        }

    def _compute_recency(self, prior: Belief) -> Array:
        """Return each slot's age, domain age and domain rank by age. 0 means never changed."""
        recency = np.zeros((len(self.slots), 3), np.int64)
        domain_change_turns: dict[str, int] = {}
        for slot, change_turn in sorted(prior.changed_at.items(), key=itemgetter(1)):
            recency[self.rows[slot], 0] = _get_age_bucket(prior, change_turn)
            domain_change_turns[self.schema.slots[slot].domain] = change_turn
        for domain, change_turn in domain_change_turns.items():
            rank = 1 + sum(other > change_turn for other in domain_change_turns.values())
            buckets = _get_age_bucket(prior, change_turn), min(rank, DOMAIN_RANK_COUNT - 1)
            recency[self._domain_rows[domain], 1:] = buckets
        return recency


def _get_age_bucket(prior: Belief, change_turn: int) -> int:
    return max(1, min(prior.turn_count + 1 - change_turn, AGE_BUCKET_COUNT - 1))
