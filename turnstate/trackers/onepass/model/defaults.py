"""The training params that depend on the size of the corpus."""

from collections.abc import Iterable

from turnstate.dialogue import Dialogue
from turnstate.trackers.onepass.model.params import OnepassParams
from turnstate.values.retention import is_generated

# The rates are scaled by dialogue_count / _FULL_RATE_DIALOGUE_COUNT, within these bounds.
_FULL_RATE_DIALOGUE_COUNT = 500
_MIN_SCALE, _MAX_SCALE = 0.1, 1
# With hundreds of dialogues, a shallower encoder and SOAP generalize worse.
_LARGE_CORPUS_DIALOGUE_COUNT = 4_000
_SHALLOW_DROPPED_LAYERS, _MIN_SHALLOW_LAYERS = 3, 3
_MAX_FROZEN_LAYERS = 2
# `min_steps` repeats a smaller corpus for extra epochs, in which the network overfits.
_SMALL_CORPUS_DIALOGUE_COUNT = 1_000
_SMALL_CORPUS_REGULARIZATION = {"dropout": 0.1, "averaging": 0.6}


def scale_learning_rates(params: OnepassParams, dialogue_count: int) -> OnepassParams:
    """Scale the rates of `train.init` down for a small corpus, to limit catastrophic forgetting."""
    scale = min(_MAX_SCALE, max(_MIN_SCALE, dialogue_count / _FULL_RATE_DIALOGUE_COUNT))
    return params.model_copy(update={"lr": scale * params.lr, "head_lr": scale * params.head_lr})


def uses_fast_defaults(params: OnepassParams, train: Iterable[Dialogue]) -> bool:
    """`disguise` marks a model for unseen slots, of which no corpus has examples."""
    return _count_real_dialogues(train) >= _LARGE_CORPUS_DIALOGUE_COUNT and not params.disguise


def resolve_regularization(
    params: OnepassParams, train: Iterable[Dialogue], has_initial_model: bool
) -> dict[str, float]:
    """Return `dropout` and `averaging`. An initial model is regularized by its lower rates."""
    is_needed = (
        not has_initial_model and _count_real_dialogues(train) < _SMALL_CORPUS_DIALOGUE_COUNT
    )
    defaults = {key: rate if is_needed else 0 for key, rate in _SMALL_CORPUS_REGULARIZATION.items()}
    return defaults | params.model_dump(include=set(defaults), exclude_none=True)


def _count_real_dialogues(train: Iterable[Dialogue]) -> int:
    return sum(not is_generated(dialogue) for dialogue in train)


def count_dropped_layers(params: OnepassParams, layer_count: int, is_fast: bool) -> int:
    """`layer_count` is that of the pretrained encoder."""
    if params.dropped_layers is not None:
        return params.dropped_layers
    return max(1, min(_SHALLOW_DROPPED_LAYERS, layer_count - _MIN_SHALLOW_LAYERS)) if is_fast else 1


def count_frozen_layers(params: OnepassParams, layer_count: int) -> int:
    """`layer_count` is that of the network's encoder."""
    if params.frozen_layers is not None:
        return params.frozen_layers
    return min(_MAX_FROZEN_LAYERS, layer_count // 2)
