"""Padding arrays, and grouping examples into batches by length."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Batch = dict[str, Array]
LogitFunction = Callable[[Batch], Array]
"""A network as a function of arrays, for code that does not import torch."""

_Result = TypeVar("_Result")

_INFERENCE_BATCH_SIZE = 32
# Bounds the memory of a forward pass, padding included.
MAX_INFERENCE_TOKENS = 2_048
# On a CPU, the fixed cost of a forward pass is about that of 30 to 60 tokens.
_PASS_OVERHEAD_TOKENS = 64


def pad_rows(rows: Sequence[Any], padding_value: int) -> Array:
    """Stack arrays that differ in their first dimension."""
    arrays = [np.asarray(row) for row in rows]
    stacked = np.full(
        (len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), padding_value, np.int64
    )
    for target, array in zip(stacked, arrays, strict=True):
        target[: len(array)] = array
    return stacked


def group_by_length(
    indices: Iterable[int], lengths: Sequence[int], max_examples: int, max_tokens: int
) -> Iterator[list[int]]:
    """Yield batches of examples of similar length, to minimize padding."""
    batch: list[int] = []
    for index in sorted(indices, key=lengths.__getitem__):
        if batch and (len(batch) == max_examples or (len(batch) + 1) * lengths[index] > max_tokens):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def make_inference_batches(
    lengths: Sequence[int], batched: bool = True, max_tokens: int = MAX_INFERENCE_TOKENS
) -> Iterator[list[int]]:
    return group_by_length(
        range(len(lengths)), lengths, _INFERENCE_BATCH_SIZE if batched else 1, max_tokens
    )


def _split_padded_batch(batch: list[int], lengths: Sequence[int]) -> list[list[int]]:
    """Split a batch, sorted by length, wherever that saves more padding than a pass costs."""
    longest = lengths[batch[-1]]
    saved_tokens, cut = max(
        ((longest - lengths[index]) * count, count) for count, index in enumerate(batch, 1)
    )
    if saved_tokens <= _PASS_OVERHEAD_TOKENS:
        return [batch]
    return _split_padded_batch(batch[:cut], lengths) + _split_padded_batch(batch[cut:], lengths)


def map_batches(
    lengths: Sequence[int],
    run_batch: Callable[[list[int]], Iterable[_Result]],
    batched: bool = True,
    split_padded: bool = False,
    max_tokens: int = MAX_INFERENCE_TOKENS,
) -> list[_Result]:
    """`run_batch` maps indices to one result each. Return the results in index order."""
    results: dict[int, _Result] = {}
    for batch in make_inference_batches(lengths, batched, max_tokens):
        for group in _split_padded_batch(batch, lengths) if split_padded else [batch]:
            results.update(zip(group, run_batch(group), strict=True))
    return [results[index] for index in range(len(lengths))]


def softmax(logits: Array) -> Array:
    exponentials = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Array = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return probabilities
