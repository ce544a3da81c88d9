"""Stochastic weight averaging (Izmailov et al., 2018) over the last steps of a training."""

from typing import NamedTuple

from torch import nn

from turnstate.nn.encoders import Tensors, copy_trainable_weights

# Consecutive steps have nearly the same weights, so only one step in this many is sampled.
_SAMPLE_INTERVAL = 10


class AveragingSchedule(NamedTuple):
    step_count: int
    averaged_fraction: float

    @property
    def first_step(self) -> int:
        """From this step on, the learning rate is constant and the weights are sampled."""
        return self.step_count - round(self.averaged_fraction * self.step_count)

    def update_mean(self, mean_weights: Tensors, network: nn.Module, finished_steps: int) -> None:
        """Add the network's weights to the running mean, if this step is sampled."""
        sample_count, remainder = divmod(finished_steps - self.first_step, _SAMPLE_INTERVAL)
        if sample_count > 0 and not remainder:
            for name, weight in copy_trainable_weights(network).items():
                mean_weights.setdefault(name, weight).lerp_(weight, 1 / sample_count)
