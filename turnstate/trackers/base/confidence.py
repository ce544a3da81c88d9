"""The confidence of each value that a session holds, across turns."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from turnstate.dialogue.trace import CHANGE

if TYPE_CHECKING:
    from turnstate.trackers.base import Result

# Chosen on the suites' train chats with `python -m benchmarks.uncertainty`.
DEFAULT_THRESHOLD = 0.93
TYPE_CHECK = "type"
"""The trace component of a value that its slot's type normalized or rejected."""
_MAX_ALTERNATIVES = 3
_MIN_ALTERNATIVE_PROBABILITY = 0.005

Candidates = list[tuple[str | None, float]]


class Estimate(NamedTuple):
    """The probability of a held value, and of its runner-up values in descending order."""

    confidence: float = 1.0
    alternatives: tuple[tuple[str, float], ...] = ()


class UncertainSlot(NamedTuple):
    value: str
    confidence: float
    # (value, probability) in descending order. For an ambiguous date, the possible ISO dates.
    alternatives: list[tuple[str, float]]


def get_change_probabilities(result: "Result") -> dict[str, float | None]:
    return {d.subject: d.probability for d in result.trace if d.component == CHANGE}


def update_estimates(estimates: Mapping[str, Estimate], result: "Result") -> dict[str, Estimate]:
    """Return the estimates after a turn. A slot with no estimate has confidence 1."""
    probabilities = get_change_probabilities(result)
    updated = {}
    for slot, value in result.state.items():
        candidates = dict(result.candidates.get(slot, ()))
        if slot in result.changes:
            probability = candidates.get(value, probabilities.get(slot))
            confidence = 1.0 if probability is None else probability
            estimate = Estimate(float(confidence), _select_alternatives(candidates, value))
        elif candidates:
            estimate = _discount_estimate(estimates.get(slot, Estimate()), candidates, value)
        else:
            estimate = estimates.get(slot, Estimate())
        if estimate != Estimate():
            updated[slot] = estimate
    return updated


def _discount_estimate(
    estimate: Estimate, candidates: dict[str | None, float], value: str
) -> Estimate:
    """Multiply by the probability that this turn left `value` unchanged."""
    retention = float(candidates.get(value, max(0.0, 1 - sum(candidates.values()))))
    totals = dict(candidates)
    for alternative, probability in estimate.alternatives:
        totals[alternative] = totals.get(alternative, 0) + probability * retention
    return Estimate(estimate.confidence * retention, _select_alternatives(totals, value))


def _select_alternatives(
    probabilities: Mapping[str | None, float], held_value: str
) -> tuple[tuple[str, float], ...]:
    alternatives = [
        (value, min(float(probability), 1.0))
        for value, probability in probabilities.items()
        if value and value != held_value and probability >= _MIN_ALTERNATIVE_PROBABILITY
    ]
    return tuple(sorted(alternatives, key=lambda item: -item[1])[:_MAX_ALTERNATIVES])
