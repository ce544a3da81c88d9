"""The section of each Hi-DST component under `train`."""

from pydantic import PositiveInt

from turnstate.params import LearningRate, ModelParams


class ComponentParams(ModelParams):
    lr: LearningRate = 1.5e-4
    epochs: PositiveInt = 1
    evaluations: PositiveInt = 6
    patience: PositiveInt = 3
