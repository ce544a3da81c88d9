"""The examples of a training, and their order and grouping into batches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from turnstate.text.batching import Batch, group_by_length

# Examples are sorted by length within pools of this many batches, which reduces padding.
_BATCHES_PER_POOL = 40
# Bounds the memory of a step: a batch of long examples is smaller than `batch_size`.
_MAX_BATCH_TOKENS = 8_192


@dataclass
class Examples:
    # The token count of each example.
    lengths: list[int]
    # Builds a batch from example indices.
    batch: Callable[[list[int]], Batch]
    # If False, examples are not grouped by length.
    padded: bool = True
    # Replaces `batch` in training steps. It also receives a seed, which is fixed per step so that
    # a resumed run draws the same augmentation. Both functions may run in a forked worker process:
    # they must depend only on their arguments, and must not use a GPU.
    augmented_batch: Callable[[list[int], int], Batch] | None = None
    # Whether the network returns one loss per index of `batch`, so that a batch can be subsampled.
    has_loss_per_example: bool = False


def make_epoch_batches(
    examples: Examples, batch_size: int, seed: int, epoch: int
) -> list[list[int]]:
    """Return the shuffled batches of one epoch. Each holds examples of similar length."""
    rng = np.random.default_rng([seed, epoch])
    order = rng.permutation(len(examples.lengths)).tolist()
    pool_size = batch_size * (_BATCHES_PER_POOL if examples.padded else 1)
    batches = [
        batch
        for start in range(0, len(order), pool_size)
        for batch in group_by_length(
            order[start : start + pool_size], examples.lengths, batch_size, _MAX_BATCH_TOKENS
        )
    ]
    return [batches[index] for index in rng.permutation(len(batches))]


def iter_batches(examples: Examples, batch_size: int, seed: int) -> Iterator[list[int]]:
    for epoch in count():
        yield from make_epoch_batches(examples, batch_size, seed, epoch)
