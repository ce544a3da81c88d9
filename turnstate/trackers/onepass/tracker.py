"""One step of onepass: encode the new turns, and decode every slot over each turn window."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from turnstate.dialogue import Changes, Exchange
from turnstate.dialogue.schema import Schema
from turnstate.text.batching import Array, Batch, map_batches
from turnstate.trackers.base import Result, Tracker
from turnstate.trackers.base.session import Entry
from turnstate.trackers.onepass.decoding import Decoder, SlotPrediction
from turnstate.trackers.onepass.engines import Engine, load_engine
from turnstate.trackers.onepass.excerpts import iter_excerpts
from turnstate.trackers.onepass.loading import load_inputs
from turnstate.trackers.onepass.model.belief import Belief, get_window_turn_count
from turnstate.trackers.onepass.model.inputs import InputBuilder
from turnstate.trackers.onepass.model.text import TurnTokens, build_encoder_batch

_MIN_REQUEST_PROBABILITY = 0.5


class Memory(NamedTuple):
    belief: Belief
    # The turn after which the caller last corrected a slot.
    corrected_at: dict[str, int]
    # The turns in the next turn's window, and their token vectors.
    turns: tuple[TurnTokens, ...] = ()
    token_vectors: tuple[Array, ...] = ()


class _Window(NamedTuple):
    """One input of the decoder. A turn has several only if it is long or follows a correction."""

    turns: Sequence[TurnTokens]
    token_vectors: Sequence[Array]
    prior: Belief
    # The slots whose predictions come from another window.
    excluded_slots: frozenset[str] = frozenset()


class Onepass(Tracker):
    def __init__(self, engine: Engine, inputs: InputBuilder, granularity: int) -> None:
        self.schema = inputs.schema
        self.slots = inputs.schema.tracked
        self._engine = engine
        self._inputs = inputs
        self._decoder = Decoder(inputs)
        self._granularity = granularity

    def filter_domains(self, domains: Sequence[str]) -> "Onepass":
        return Onepass(self._engine, self._inputs.filter_domains(domains), self._granularity)

    def start(self) -> Memory:
        return Memory(Belief(), {})

    def step(
        self, exchanges: Sequence[Exchange], memories: Sequence[Memory]
    ) -> list[tuple[Result, Memory]]:
        memories = [
            Memory(m.belief, m.corrected_at, (*m.turns, turn), (*m.token_vectors, vectors))
            for m, turn, vectors in zip(memories, *self._encode_turns(exchanges), strict=True)
        ]
        windows = [list(self._iter_windows(memory)) for memory in memories]
        outputs = iter(self._run_decoder([window for group in windows for window in group]))
        return [
            self._finish_turn(memory, [(window, next(outputs)) for window in group])
            for memory, group in zip(memories, windows, strict=True)
        ]

    def corrected(self, memory: Memory, changes: Changes) -> Memory:
        return memory._replace(
            belief=memory.belief.apply_changes(changes, turn_count=0),
            corrected_at=memory.corrected_at | dict.fromkeys(changes, memory.belief.turn_count),
        )

    def restore_memory(self, entries: Iterable[Entry]) -> Memory:
        """Only the turns that are still in the window are encoded again."""
        memory, exchanges = self.start(), []
        for exchange, changes in entries:
            if exchange:
                exchanges.append(exchange)
                memory = memory._replace(belief=memory.belief.apply_changes(changes))
            else:
                memory = self.corrected(memory, changes)
        expired_count = self._count_expired_turns(len(exchanges), memory.belief)
        turns, token_vectors = self._encode_turns(exchanges[expired_count:])
        return memory._replace(turns=tuple(turns), token_vectors=tuple(token_vectors))

    def _encode_turns(self, exchanges: Sequence[Exchange]) -> tuple[list[TurnTokens], list[Array]]:
        inputs = self._inputs
        turns = inputs.build_turns(exchanges)
        lengths = [len(turn.ids) for turn in turns]

        def encode_group(group: list[int]) -> list[Array]:
            batch = build_encoder_batch(
                inputs.vocabulary, inputs.word_vectors, [turns[index] for index in group]
            )
            vectors = self._engine.encode(batch)["vectors"]
            return np.split(vectors, np.cumsum([lengths[index] for index in group])[:-1])

        return turns, map_batches(lengths, encode_group, max_tokens=self._engine.max_batch_tokens)

    def _iter_windows(self, memory: Memory) -> Iterator[_Window]:
        """`memory` already holds the new turn. A change in a later window overrides others."""
        prior, full_size = memory.belief, len(memory.turns)
        token_limit = self._inputs.vocabulary.markers.window
        for turn, vectors in iter_excerpts(memory.turns[-1], memory.token_vectors[-1], token_limit):
            yield _Window([turn], [vectors], prior)
        # A corrected slot attends only to later turns; earlier ones would undo the correction.
        sizes = {
            slot: min(full_size, prior.turn_count + 1 - turn_number)
            for slot, turn_number in memory.corrected_at.items()
        }
        for size in sorted({full_size, *sizes.values()}):
            excluded = frozenset(s for s in self.slots if sizes.get(s, full_size) != size)
            yield _Window(memory.turns[-size:], memory.token_vectors[-size:], prior, excluded)

    def _run_decoder(self, windows: Sequence[_Window]) -> list[Batch]:
        def decide_group(group: list[int]) -> list[Batch]:
            dialogues = [
                self._inputs.build_dialogue_batch(turns, [prior], [len(turns)])
                | {"kept": np.concatenate(token_vectors)}
                for turns, token_vectors, prior, _ in map(windows.__getitem__, group)
            ]
            return self._engine.decide(self._inputs.schema_batch, dialogues)

        lengths = [sum(map(len, window.token_vectors)) for window in windows]
        return map_batches(lengths, decide_group, max_tokens=self._engine.max_batch_tokens)

    def _finish_turn(
        self, memory: Memory, outputs: Sequence[tuple[_Window, Batch]]
    ) -> tuple[Result, Memory]:
        predictions: dict[str, SlotPrediction] = {}
        for window, output in outputs:
            predictions |= {
                slot: prediction
                for slot, prediction in self._decoder.decode_slots(
                    output, window.turns, window.prior
                ).items()
                if slot not in window.excluded_slots
                and (
                    prediction.decision or not (slot in predictions and predictions[slot].decision)
                )
            }
        trace = [prediction.decision for prediction in predictions.values() if prediction.decision]
        changes = {decision.subject: predictions[decision.subject].value for decision in trace}
        belief = memory.belief.apply_changes(changes)
        requested_rows = np.flatnonzero(outputs[-1][1]["requests"] > _MIN_REQUEST_PROBABILITY)
        result = Result(
            state=dict(sorted(belief.state.items())),
            changes=changes,
            requests=[self._inputs.slots[row] for row in requested_rows],
            trace=trace,
            candidates={slot: prediction.candidates for slot, prediction in predictions.items()},
        )
        first = self._count_expired_turns(len(memory.turns), belief)
        return result, Memory(
            belief, memory.corrected_at, memory.turns[first:], memory.token_vectors[first:]
        )

    def _count_expired_turns(self, turn_count: int, belief: Belief) -> int:
        """Return how many of the last `turn_count` turns fall outside the next turn's window."""
        return turn_count + 1 - get_window_turn_count(self._granularity, belief.turn_count + 1)


def load(directory: Path, granularity: int, schema: Schema | None = None) -> Onepass:
    engine = load_engine(directory)
    return Onepass(engine, load_inputs(directory, engine.word_vectors, schema), granularity)
