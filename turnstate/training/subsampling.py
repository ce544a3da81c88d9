"""Importance sampling of the examples in a batch, so that backpropagation skips the learned ones.

Late in a training, most examples have a loss near 0, and so almost no gradient. Each is kept with
a probability in proportion to its loss, and weighted by the inverse, so the gradient is unbiased.
"""

from typing import NamedTuple

import numpy as np

from turnstate.text.batching import Array

# An example with at least this loss is always kept.
_FULL_WEIGHT_LOSS = 0.03
# The kept examples need a second forward pass, which pays only for at most this share of a batch.
_MAX_KEPT_FRACTION = 0.5


class Subsample(NamedTuple):
    rows: list[int]
    weights: list[float]


def draw_subsample(losses: Array, seed: int) -> Subsample | None:
    """Return None if the whole batch is to be used."""
    probabilities = np.clip(losses / _FULL_WEIGHT_LOSS, 0, 1)
    # The batch must not be empty.
    probabilities[losses.argmax()] = 1
    if not np.isfinite(losses).all() or probabilities.mean() > _MAX_KEPT_FRACTION:
        return None
    rows = np.flatnonzero(np.random.default_rng(seed).random(len(losses)) < probabilities)
    return Subsample(rows.tolist(), (1 / probabilities[rows]).tolist())
