"""Training examples: chunks of dialogues, augmented anew in every epoch."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from turnstate.dialogue import Dialogue
from turnstate.text.batching import Array, Batch
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.onepass.model.augmentation import Augmenter
from turnstate.trackers.onepass.model.belief import Belief
from turnstate.trackers.onepass.model.collation import collate_dialogues
from turnstate.trackers.onepass.model.cues import IsHidden
from turnstate.trackers.onepass.model.targets import TargetBuilder
from turnstate.training.batching import Examples

# The decoder's memory is proportional to turns times tokens, so a longer dialogue is split.
_MAX_CHUNK_TURNS = 32
_MAX_CHUNK_TOKENS = 2_048
# Turns after the last change carry little signal, so they are subsampled and reweighted.
_CLOSING_TURNS_PROBABILITY = 0.35
# Tracking often misses a value that has no mention, so the training priors omit it too.
_IMPLICIT_MISS_PROBABILITY = 0.6


class Chunk(NamedTuple):
    """A dialogue, or consecutive turns of a long one."""

    dialogue: Dialogue
    prior: Belief
    turn_lengths: list[int]


def split_dialogues(dialogues: Sequence[Dialogue], vocabulary: Vocabulary) -> list[list[Chunk]]:
    """Return each dialogue's chunks.

    Tokens are counted per distinct word, which is ten times faster than per utterance. The counts
    are exact for WordPiece, and close for a tokenizer that also encodes whitespace.
    """
    texts = (text for dialogue in dialogues for turn in dialogue.turns for text in turn.exchange)
    words = {word for text in texts for word in text.split()}
    tokens = vocabulary.tokenize(f" {word}" for word in words)
    token_counts = {word: len(tokens[f" {word}"].ids) for word in words}
    return [list(_iter_chunks(dialogue, token_counts)) for dialogue in dialogues]


def _iter_chunks(dialogue: Dialogue, token_counts: dict[str, int]) -> Iterator[Chunk]:
    belief = Belief()
    chunk = Chunk(replace(dialogue, turns=[]), belief, [])
    for turn, changes in dialogue.changes():
        length = sum(1 + sum(map(token_counts.__getitem__, t.split())) for t in turn.exchange)
        lengths = chunk.turn_lengths
        is_full = len(lengths) == _MAX_CHUNK_TURNS or sum(lengths) + length > _MAX_CHUNK_TOKENS
        if lengths and is_full:
            yield chunk
            chunk = Chunk(replace(dialogue, turns=[]), belief, [])
        chunk.dialogue.turns.append(turn)
        chunk.turn_lengths.append(length)
        belief = belief.apply_changes(
            {slot: answers[0] if answers else None for slot, answers in changes.items()}
        )
    if chunk.turn_lengths:
        yield chunk


class TrainingExample(NamedTuple):
    dialogue: Dialogue
    prior: Belief
    granularity: int
    turn_weights: Array
    # (slots, width): the schema's name vectors, or those after domain masking.
    name_vectors: Array
    is_hidden: IsHidden = lambda *_: False


@dataclass
class BatchCollator:
    # Takes a dialogue's domains.
    get_target_builder: Callable[[tuple[str, ...] | None], TargetBuilder]
    augmenter: Augmenter
    granularities: list[int]
    miss_probability: float
    pad_dialogues: bool

    def build_examples(self, chunks: Sequence[Chunk]) -> Examples:
        def build_batch(indices: list[int]) -> Batch:
            return self._collate([self._build_example(chunks[i]) for i in indices], lambda _: False)

        def build_augmented_batch(indices: list[int], seed: int) -> Batch:
            rng = random.Random(seed)
            probabilities = {False: self.miss_probability, True: _IMPLICIT_MISS_PROBABILITY}
            return self._collate(
                [self._augment_chunk(chunks[index], rng) for index in indices],
                lambda is_implicit: rng.random() < probabilities[is_implicit],
            )

        lengths = [sum(chunk.turn_lengths) for chunk in chunks]
        return Examples(lengths, build_batch, padded=False, augmented_batch=build_augmented_batch)

    def _build_example(self, chunk: Chunk) -> TrainingExample:
        names = self.get_target_builder(chunk.dialogue.domains).inputs.schema_batch["names"]
        weights = np.ones(len(chunk.turn_lengths), np.float32)
        return TrainingExample(chunk.dialogue, chunk.prior, self.granularities[0], weights, names)

    def _augment_chunk(self, chunk: Chunk, rng: random.Random) -> TrainingExample:
        dialogue, prior, _ = chunk
        inputs = self.get_target_builder(dialogue.domains).inputs
        masker = self.augmenter.create_domain_masker(inputs.schema, rng)
        # A later chunk's prior holds values whose mentions it cannot edit.
        if not prior.turn_count:
            dialogue = masker.apply(self.augmenter.apply(dialogue, rng))
        change_turns = [n for n, (_, changes) in enumerate(dialogue.changes(), 1) if changes]
        last_change_turn = max(change_turns, default=1)
        weights = np.ones(len(dialogue.turns), np.float32)
        if rng.random() < _CLOSING_TURNS_PROBABILITY:
            weights[last_change_turn:] /= _CLOSING_TURNS_PROBABILITY
        else:
            dialogue = replace(dialogue, turns=dialogue.turns[:last_change_turn])
            weights = weights[:last_change_turn]
        granularity = rng.choice(self.granularities)
        is_hidden = self.augmenter.create_cue_filter(rng, masker.hidden_value_slots)
        names = inputs.schema_batch["names"]
        if masker.slots != inputs.schema.slots:
            names = inputs.embed_slot_names(masker.slots.values())
        return TrainingExample(dialogue, prior, granularity, weights, names, is_hidden)

    def _collate(
        self, examples: Sequence[TrainingExample], is_missed: Callable[[bool], bool]
    ) -> Batch:
        dialogues = []
        for dialogue, prior, granularity, weights, names, is_hidden in examples:
            builder = self.get_target_builder(dialogue.domains)
            turns = builder.inputs.build_turns(
                [turn.exchange for turn in dialogue.turns], is_hidden
            )
            targets = builder.build_targets(dialogue, turns, granularity, prior, is_missed)
            targets |= {"weights": weights, "names": names[None]}
            dialogues.append((builder.inputs, turns, targets))
        return collate_dialogues(dialogues, self.pad_dialogues)
