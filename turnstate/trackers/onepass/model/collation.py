"""Padding the decoder inputs of several dialogues into one batch."""

from collections.abc import Sequence

import numpy as np

from turnstate.text.batching import Array, Batch
from turnstate.trackers.onepass.model.inputs import POSITION_BUCKET_COUNT, InputBuilder
from turnstate.trackers.onepass.model.text import TurnTokens, build_encoder_batch

# Padding tokens are outside every window, and padding turns keep every slot.
_PADDING_VALUES = {"places": POSITION_BUCKET_COUNT, "keeps": 1}
# The number of leading axes that index the rows of each array whose rows often repeat.
_ROW_AXIS_COUNTS = {"words": 2, "names": 3, "candidates": 2, "cues": 2, "values": 3}
ROW_INDICES_SUFFIX = ":indices"


def stack_dialogues(dialogues: Sequence[Batch]) -> Batch:
    """Stack each array along a new first axis, padded to the largest shape."""
    return {
        name: _stack_padded(
            [dialogue[name] for dialogue in dialogues], _PADDING_VALUES.get(name, 0)
        )
        for name in dialogues[0]
    }


def _stack_padded(arrays: Sequence[Array], padding_value: int) -> Array:
    if len(arrays) == 1:
        return arrays[0][None]
    shape = map(max, zip(*(array.shape for array in arrays), strict=True))
    stacked = np.full((len(arrays), *shape), padding_value, arrays[0].dtype)
    for target, array in zip(stacked, arrays, strict=True):
        target[tuple(map(slice, array.shape))] = array
    return stacked


def collate_dialogues(
    dialogues: Sequence[tuple[InputBuilder, Sequence[TurnTokens], Batch]], pad: bool
) -> Batch:
    """Build a training batch: the encoder's input, and decoder groups under keys like `2/keeps`.

    With `pad`, which suits a GPU, the dialogues of one schema form one group, and repeated rows are
    stored once. Otherwise each dialogue is a group.
    """
    inputs, all_turns = dialogues[0][0], [turn for _, turns, _ in dialogues for turn in turns]
    batch = build_encoder_batch(inputs.vocabulary, inputs.word_vectors, all_turns)
    token_counts = [len(targets["reach"]) for _, _, targets in dialogues]
    token_indices = np.split(batch["kept"], np.cumsum(token_counts)[:-1])
    groups: dict[object, list[int]] = {}
    for index, (inputs, _, _) in enumerate(dialogues):
        groups.setdefault(inputs if pad else index, []).append(index)
    padded_indices = []
    for group_index, members in enumerate(groups.values()):
        group = dialogues[members[0]][0].schema_batch | _stack_targets(
            [dialogues[index][2] for index in members]
        )
        batch |= {f"{group_index}/{name}": array for name, array in group.items()}
        padded_indices.append(_stack_padded([token_indices[index] for index in members], 0).ravel())
    batch["kept"] = np.concatenate(padded_indices)
    return _deduplicate_rows(batch) if pad else batch


def _deduplicate_rows(batch: Batch) -> Batch:
    """Shrink a batch about fourfold, because a worker sends it through a pipe."""
    deduplicated = dict(batch)
    for key, array in batch.items():
        if axis_count := _ROW_AXIS_COUNTS.get(key.rpartition("/")[2]):
            rows = array.reshape(-1, *array.shape[axis_count:])
            index_by_row: dict[bytes, int] = {}
            indices = [index_by_row.setdefault(row.tobytes(), len(index_by_row)) for row in rows]
            deduplicated[key] = rows[np.unique(indices, return_index=True)[1]]
            deduplicated[key + ROW_INDICES_SUFFIX] = np.reshape(indices, array.shape[:axis_count])
    return deduplicated


def _stack_targets(dialogues: Sequence[Batch]) -> Batch:
    gold_actions = [
        np.insert(targets["gold_actions"], 0, index, axis=1)
        for index, targets in enumerate(dialogues)
    ]
    batch = stack_dialogues(dialogues)
    turn_counts = np.array([len(targets["keeps"]) for targets in dialogues])
    return batch | {
        "gold_actions": np.concatenate(gold_actions),
        "turn_indices": np.flatnonzero(np.arange(turn_counts.max()) < turn_counts[:, None]),
    }
