"""Training schema_guided on single turns, with the gold prior state."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from turnstate.errors import InputError
from turnstate.nn.encoders import copy_trainable_weights, freeze_layers
from turnstate.nn.storage import save_network
from turnstate.text.batching import Batch
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.schema_guided.model.augmentation import Augmenter
from turnstate.trackers.schema_guided.model.examples import Example, iter_examples
from turnstate.trackers.schema_guided.model.excerpts import iter_excerpts
from turnstate.trackers.schema_guided.model.features import FeatureBuilder
from turnstate.trackers.schema_guided.model.layers import (
    check_encoder,
    get_feature_layer,
    list_position_modules,
)
from turnstate.trackers.schema_guided.model.network import Network
from turnstate.trackers.schema_guided.model.params import (
    MAX_CHOICES,
    MAX_DIALOGUE_TOKENS,
    MAX_GROUP_TOKENS,
    TURNS_PER_SCHEMA,
    SchemaGuidedParams,
)
from turnstate.trackers.schema_guided.model.pruning import prune_vocabulary
from turnstate.trackers.schema_guided.model.slots import find_ambiguous_slots, get_choices
from turnstate.trackers.schema_guided.model.storage import load_network
from turnstate.trackers.schema_guided.model.targets import build_targets
from turnstate.training.batching import Examples
from turnstate.training.job import Job

_CHARACTERS_PER_TOKEN = 4
# A typical count. Each kind has its own excerpts, which share the domain's `domain_turns`.
_KINDS_PER_SCHEMA = 4
# The tuned weights are averaged with the initial ones, which count as this many dialogues. With few
# dialogues, the tuned weights alone vary widely by seed, and can score below the initial ones.
_INITIAL_MODEL_DIALOGUE_COUNT = 12


def train(job: Job) -> Callable[[Path], None]:
    dialogues, schema = job.dialogues("train"), job.schema()
    if not any(turn.state for dialogue in dialogues for turn in dialogue.turns):
        raise InputError("no training dialogue fills a slot; see `turnstate check`")
    if job.initial_model:
        network, vocabulary = load_network(job.initial_model), Vocabulary.load(job.initial_model)
    else:
        encoder, vocabulary = job.load_encoder(job.params.dropped_layers)
        check_encoder(encoder)
        vocabulary = prune_vocabulary(encoder, vocabulary)
        network = Network(encoder)
    _freeze_network(network, job)
    train_examples = [
        example
        for granularity in dict.fromkeys(job.granularities)
        for example in iter_examples(dialogues, schema, granularity)
    ]
    dev_examples = list(iter_examples(job.dialogues("dev"), schema, job.granularities[0]))
    builder = FeatureBuilder(vocabulary)
    augmenter = Augmenter(train_examples, vocabulary.list_words(), job.params.augmentation)
    train_pools = _build_train_pools(train_examples, job.params)

    def build_train_batch(indices: list[int], seed: int) -> Batch:
        rng = random.Random(seed)
        pools = (train_pools[index] for index in indices)
        samples = (rng.sample(pool, min(len(pool), TURNS_PER_SCHEMA)) for pool in pools)
        return _collate(builder, [augmenter.augment(sample, rng) for sample in samples], rng)

    def wrap_pools(pools: list[list[Example]]) -> Examples:
        return Examples(
            [TURNS_PER_SCHEMA * _estimate_length(pool[-1]) for pool in pools],
            lambda indices: _collate(builder, [pools[i] for i in indices], random.Random(0)),
        )

    train_set = wrap_pools(train_pools)
    train_set.augmented_batch = build_train_batch
    initial_weights = copy_trainable_weights(network) if job.initial_model else {}
    job.fit(network, train_set, wrap_pools(_build_pools(dev_examples)))
    initial_share = _INITIAL_MODEL_DIALOGUE_COUNT / (_INITIAL_MODEL_DIALOGUE_COUNT + len(dialogues))
    for name, weight in initial_weights.items():
        parameter = network.get_parameter(name).detach()
        parameter.lerp_(weight.to(parameter), initial_share)

    def save_model(directory: Path) -> None:
        vocabulary.save(directory)
        save_network(network, directory)

    return save_model


def _freeze_network(network: Network, job: Job) -> None:
    encoder, layer_count = network.encoder, job.params.frozen_layers
    if layer_count is None:
        layer_count = encoder.config.num_hidden_layers // 2 if job.initial_model else 0
    freeze_layers(encoder, layer_count)
    # A gradient for these would have to pass through the frozen layers.
    for module in list_position_modules(encoder) if layer_count else ():
        module.requires_grad_(False)
    if job.initial_model and layer_count > get_feature_layer(encoder):
        network.features.requires_grad_(False)


def _build_train_pools(examples: list[Example], params: SchemaGuidedParams) -> list[list[Example]]:
    max_excerpt_count = params.domain_turns and math.ceil(params.domain_turns / _KINDS_PER_SCHEMA)
    excerpts = list(iter_excerpts(examples)) if params.excerpt_passes else []
    excerpt_pools = _build_pools(excerpts, max_excerpt_count)
    return _build_pools(examples, params.domain_turns) + excerpt_pools * params.excerpt_passes


def _build_pools(
    examples: Sequence[Example], domain_turns: int | None = None
) -> list[list[Example]]:
    """A pool has turns of one schema and of similar length.

    An epoch draws TURNS_PER_SCHEMA turns from each, and about `domain_turns` at most from a schema.
    """
    by_schema = defaultdict(list)
    for example in examples:
        by_schema[tuple(slot.name for slot in example.slots)].append(example)
    pools = []
    for group in by_schema.values():
        group.sort(key=_estimate_length)
        count = math.ceil(min(len(group), domain_turns or len(group)) / TURNS_PER_SCHEMA)
        pools += [
            group[i * len(group) // count : (i + 1) * len(group) // count] for i in range(count)
        ]
    return pools


def _estimate_length(example: Example) -> int:
    """The tokens that are encoded for each turn."""
    values = [value for slot in example.slots for value in get_choices(slot)[:MAX_CHOICES]]
    values += [f"= {answers[0]}" for answers in example.prior.values()]
    ambiguous = find_ambiguous_slots(example.slots)
    values += [f"{s.words} {s.description}" for s in example.slots if s.name in ambiguous]
    slot_tokens = len(example.slots) + len(", ".join(values)) // _CHARACTERS_PER_TOKEN
    dialogue_text = "".join(text for exchange in example.exchanges for text in exchange)
    dialogue_tokens = len(dialogue_text) // _CHARACTERS_PER_TOKEN
    return min(MAX_GROUP_TOKENS, slot_tokens) + min(MAX_DIALOGUE_TOKENS, dialogue_tokens)


def _collate(builder: FeatureBuilder, pools: Sequence[list[Example]], rng: random.Random) -> Batch:
    """Of a schema with several groups of slots, a pool trains one group."""
    inputs = []
    for pool in pools:
        group_fraction = rng.random()
        for example in pool:
            prior = {name: rng.choice(answers) for name, answers in example.prior.items()}
            groups = list(builder.build(example.slots, prior, example.exchanges))
            inputs.append(groups[int(group_fraction * len(groups))])
    targets = build_targets(inputs, [example.gold for pool in pools for example in pool])
    return builder.collate(inputs) | {"targets": targets}
