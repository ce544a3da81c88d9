"""SUMBT's input, and the values that it chooses among."""

from collections.abc import Iterable, Sequence

from turnstate.dialogue import DONTCARE, Dialogue, Exchange, fold
from turnstate.text.batching import Batch
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.baselines.model.windows import (
    TokenizedWindow,
    collate_windows,
    tokenize_window,
)

# The hidden size of the GRU, as in the paper.
MEMORY_WIDTH = 300
# The first entry of a slot stands for no value. Its text is embedded, so a slot that has the value
# `none` needs another.
EMPTY_INDEX = 0
_EMPTY_TEXT, _ALTERNATIVE_EMPTY_TEXT = "none", "not mentioned"

Ontology = dict[str, list[str]]


def learn_ontology(train: Iterable[Dialogue], slots: Iterable[str]) -> Ontology:
    """Collect the values of train. No other value can be predicted."""
    values = {slot: {DONTCARE: DONTCARE} for slot in slots}
    for turn in (turn for dialogue in train for turn in dialogue.turns):
        for slot, answers in turn.state.items():
            values[slot].setdefault(fold(answers[0]), answers[0])
    return {
        slot: [_ALTERNATIVE_EMPTY_TEXT if _EMPTY_TEXT in by_key else _EMPTY_TEXT, *by_key.values()]
        for slot, by_key in values.items()
    }


def tokenize_chunk(vocabulary: Vocabulary, exchanges: Sequence[Exchange]) -> TokenizedWindow:
    """The user's text comes before the system's."""
    swapped = [Exchange(user, system) for system, user in exchanges]
    return tokenize_window(vocabulary, swapped, vocabulary.markers.window)


def collate_chunks(vocabulary: Vocabulary, tokenized_windows: Sequence[TokenizedWindow]) -> Batch:
    batch = collate_windows(vocabulary, tokenized_windows)
    return batch | {"segments": batch["speakers"] // 2}
