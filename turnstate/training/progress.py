"""The state of a training run, other than its weights and optimizer."""

from dataclasses import dataclass, field
from typing import Any

from turnstate.nn.encoders import Tensors


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    recent_losses: list[float] = field(default_factory=list)
    curve: list[dict[str, float]] = field(default_factory=list)
    best_step: int = 0
    best_score: float = -1.0
    is_saturated: bool = False
    best_weights: Tensors = field(default_factory=dict)
    # Empty until weight averaging begins.
    mean_weights: Tensors = field(default_factory=dict)

    def build_report(self) -> dict[str, Any]:
        return {"seconds": round(self.seconds), "curve": self.curve, "best_step": self.best_step}

    def should_stop(self, patience: int) -> bool:
        evaluations_since_best = sum(point["step"] > self.best_step for point in self.curve)
        return self.is_saturated or evaluations_since_best >= patience
