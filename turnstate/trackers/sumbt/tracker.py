"""One step of SUMBT. A recurrent state for each slot is its only memory."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from turnstate.dialogue import Changes, Exchange, State, changed, state_changes
from turnstate.dialogue.trace import CHANGE, Decision
from turnstate.errors import InputError
from turnstate.io.json_files import read_json
from turnstate.nn import CONFIG_FILE
from turnstate.text.batching import Array, Batch, map_batches
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.base import Result, Tracker
from turnstate.trackers.baselines.model.storage import load_predict_function
from turnstate.trackers.sumbt.model.network import Sumbt
from turnstate.trackers.sumbt.model.ontology import (
    EMPTY_INDEX,
    MEMORY_WIDTH,
    Ontology,
    collate_chunks,
    tokenize_chunk,
)


class Memory(NamedTuple):
    hidden: Array
    state: State
    # The caller's corrections. Each applies until the network predicts a value for its slot.
    corrections: State


class SumbtTracker(Tracker):
    def __init__(
        self, vocabulary: Vocabulary, ontology: Ontology, predict: Callable[[Batch], Batch]
    ) -> None:
        self.slots = list(ontology)
        self._vocabulary = vocabulary
        self._ontology = ontology
        self._predict = predict

    def start(self) -> Memory:
        return Memory(np.zeros((len(self.slots), MEMORY_WIDTH), np.float32), {}, {})

    def corrected(self, memory: Memory, changes: Changes) -> Memory:
        """A recurrent state cannot be set to a value, so that of a corrected slot is zeroed."""
        hidden = memory.hidden.copy()
        hidden[[self.slots.index(slot) for slot in changes]] = 0
        return Memory(hidden, changed(memory.state, changes), changed(memory.corrections, changes))

    def step(
        self, exchanges: Sequence[Exchange], memories: Sequence[Memory]
    ) -> list[tuple[Result, Memory]]:
        tokenized_windows = [tokenize_chunk(self._vocabulary, [exchange]) for exchange in exchanges]

        def run_batch(group: list[int]) -> Iterator[tuple[Result, Memory]]:
            batch_memories = [memories[index] for index in group]
            batch = collate_chunks(self._vocabulary, [tokenized_windows[index] for index in group])
            output = self._predict(batch | {"hidden": np.stack([m.hidden for m in batch_memories])})
            return map(self._decode_state, batch_memories, output["hidden"], output["values"])

        return map_batches([len(tokenized.ids) for tokenized in tokenized_windows], run_batch)

    def _decode_state(
        self, memory: Memory, hidden: Array, probabilities: Array
    ) -> tuple[Result, Memory]:
        choices = zip(self._ontology.items(), probabilities.argmax(-1), strict=True)
        predicted = {
            slot: values[index] for (slot, values), index in choices if index != EMPTY_INDEX
        }
        corrections = {slot: v for slot, v in memory.corrections.items() if slot not in predicted}
        state = predicted | corrections
        changes = state_changes(memory.state, state)
        confidence = dict(zip(self.slots, probabilities.max(-1).tolist(), strict=True))
        trace = [Decision(CHANGE, slot, "list", round(confidence[slot], 4)) for slot in changes]
        result = Result(dict(sorted(state.items())), changes, trace=trace)
        return result, Memory(hidden, state, corrections)


def load(model_directory: Path, granularity: int) -> SumbtTracker:
    if granularity != 1:
        raise InputError("sumbt always tracks one turn at a time: granularity must be 1")
    ontology = read_json(model_directory / CONFIG_FILE)["ontology"]
    return SumbtTracker(
        Vocabulary.load(model_directory), ontology, load_predict_function(model_directory, Sumbt)
    )
