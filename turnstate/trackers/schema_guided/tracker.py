"""One step of schema_guided: every slot chooses its value, given the last exchanges."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from turnstate.dialogue import Changes, Exchange, State, changed, state_changes
from turnstate.dialogue.granularity import get_window_size
from turnstate.dialogue.schema import Schema
from turnstate.dialogue.trace import CHANGE, Decision
from turnstate.trackers.base import Result, Tracker
from turnstate.trackers.base.session import Entry
from turnstate.trackers.schema_guided.decoding import (
    Candidates,
    decode_candidates,
    is_change,
    resolve_conflicts,
)
from turnstate.trackers.schema_guided.engine import Engine, load_engine
from turnstate.trackers.schema_guided.segments import Segment, shift_evidence, split_turn

# More exchanges than this never fit the input.
_MAX_EXCHANGES = 32


class Memory(NamedTuple):
    state: State
    # The exchanges that the next turn reads as context.
    exchanges: tuple[Exchange, ...] = ()
    turn_count: int = 0


class SchemaGuided(Tracker):
    def __init__(self, engine: Engine, schema: Schema, granularity: int) -> None:
        self.schema = schema
        self.slots = schema.tracked
        self._engine = engine
        self._granularity = granularity
        self._tracked_slots = [schema.slots[name] for name in schema.tracked]

    def filter_domains(self, domains: Sequence[str]) -> "SchemaGuided":
        schema = self.schema.filter_domains(domains)
        return SchemaGuided(self._engine, schema, self._granularity)

    def start(self) -> Memory:
        return Memory({})

    def corrected(self, memory: Memory, changes: Changes) -> Memory:
        """The context is dropped, or the text that caused an error would cause it again."""
        return Memory(changed(memory.state, changes), (), memory.turn_count)

    def restore_memory(self, entries: Iterable[Entry]) -> Memory:
        memory = self.start()
        for exchange, changes in entries:
            if exchange:
                memory = self._append_turn(memory, exchange, changed(memory.state, changes))
            else:
                memory = self.corrected(memory, changes)
        return memory

    def step(
        self, exchanges: Sequence[Exchange], memories: Sequence[Memory]
    ) -> list[tuple[Result, Memory]]:
        segments = [
            split_turn(self._engine.builder, (*memory.exchanges, exchange))
            for exchange, memory in zip(exchanges, memories, strict=True)
        ]
        states = [memory.state for memory in memories]
        candidates: list[Candidates] = [{} for _ in memories]
        # The segments of a long utterance update the state in order.
        for number in range(max(map(len, segments), default=0)):
            indices = [index for index, turn in enumerate(segments) if number < len(turn)]
            requests = [
                (segments[i][number], states[i], memories[i].turn_count + 1) for i in indices
            ]
            for index, predicted in zip(indices, self._predict(requests), strict=True):
                changes = _select_changes(predicted, states[index])
                states[index] = changed(states[index], changes)
                candidates[index] |= {s: predicted[s] for s in (changes if number else predicted)}
        return [
            (_build_result(memory.state, state, turn), self._append_turn(memory, exchange, state))
            for exchange, memory, state, turn in zip(
                exchanges, memories, states, candidates, strict=True
            )
        ]

    def _predict(self, requests: Sequence[tuple[Segment, State, int]]) -> list[Candidates]:
        """Each request has a segment, its prior state and its turn number."""
        build_inputs = self._engine.builder.build
        inputs = [
            (index, features)
            for index, (segment, prior, _) in enumerate(requests)
            for features in build_inputs(self._tracked_slots, prior, segment.exchanges)
        ]
        probabilities = self._engine.predict([features for _, features in inputs])
        predictions: list[Candidates] = [{} for _ in requests]
        for (index, features), rows in zip(inputs, probabilities, strict=True):
            segment, _, turn_number = requests[index]
            candidates = decode_candidates(features, rows, turn_number)
            predictions[index] |= shift_evidence(candidates, segment, turn_number)
        return [
            resolve_conflicts(candidates, prior)
            for candidates, (_, prior, _) in zip(predictions, requests, strict=True)
        ]

    def _append_turn(self, memory: Memory, exchange: Exchange, state: State) -> Memory:
        size = min(get_window_size(self._granularity, memory.turn_count + 2), _MAX_EXCHANGES)
        context = (*memory.exchanges, exchange)[1 - size :] if size > 1 else ()
        return Memory(state, context, memory.turn_count + 1)


def _select_changes(candidates: Candidates, prior: State) -> Changes:
    return {
        slot: ranked[0].value
        for slot, ranked in candidates.items()
        if ranked and is_change(ranked[0], prior.get(slot))
    }


def _build_result(prior: State, state: State, candidates: Candidates) -> Result:
    changes = state_changes(prior, state)
    trace = []
    for slot in changes:
        _, probability, action, evidence, source = candidates[slot][0]
        trace.append(Decision(CHANGE, slot, action, round(probability, 4), evidence, source))
    return Result(
        dict(sorted(state.items())),
        changes,
        trace=trace,
        candidates={
            slot: [(candidate.value, round(candidate.probability, 4)) for candidate in ranked]
            for slot, ranked in candidates.items()
            if slot in changes or ranked[1:]
        },
    )


def load(directory: Path, granularity: int, schema: Schema | None = None) -> SchemaGuided:
    schema = schema or Schema.load(directory / "schema.json")
    return SchemaGuided(load_engine(directory), schema, granularity)
