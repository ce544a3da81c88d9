"""The section `train.onepass`."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from turnstate.params import DropoutRate, ModelParams, Rate


class OnepassParams(ModelParams):
    batch_size: PositiveInt = 4
    min_steps: NonNegativeInt = 750
    # For None, see `defaults`.
    dropout: DropoutRate | None = None  # type: ignore[assignment]
    averaging: Rate | None = None
    frozen_layers: NonNegativeInt | None = None
    dropped_layers: NonNegativeInt | None = None
    optimizer: Literal["adamw", "soap"] | None = None
    swap: Rate = 0.1
    invent: Rate = 0.3
    garble: Rate = 0.25
    heard: Rate = 0.75
    miss: Rate = 0.01
    hide: Rate = 0.2
    disguise: Rate = 0
