"""Training onepass on whole dialogues."""

import random
from collections.abc import Callable
from functools import cache
from itertools import chain
from pathlib import Path

import torch

from turnstate.dialogue import Dialogue, Exchange
from turnstate.errors import InputError
from turnstate.io.json_files import write_json
from turnstate.nn.encoders import count_layers, freeze_layers, run_encoder, to_tensors
from turnstate.nn.storage import save_network
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.onepass.model import defaults
from turnstate.trackers.onepass.model.augmentation import Augmenter
from turnstate.trackers.onepass.model.candidates import CANDIDATES_FILE, learn_candidates
from turnstate.trackers.onepass.model.examples import BatchCollator, Chunk, split_dialogues
from turnstate.trackers.onepass.model.inputs import InputBuilder
from turnstate.trackers.onepass.model.loss import OnepassLoss
from turnstate.trackers.onepass.model.network import Network, get_word_vectors, load_network
from turnstate.trackers.onepass.model.targets import TargetBuilder
from turnstate.trackers.onepass.model.text import build_encoder_batch, tokenize_turns
from turnstate.trackers.onepass.model.unseen_slots import SlotValueTables
from turnstate.training.job import Job
from turnstate.values.retention import ValueStatistics
from turnstate.values.variants import VariantMap

# Bounds the time of an evaluation during training.
_DEV_SAMPLE_TOKENS = 16_000
# fp32 rounding changes a token vector by about 1e-6.
_PACKING_TOLERANCE = 1e-4


def train(job: Job) -> Callable[[Path], None]:
    """Train, and return the function that writes the model directory."""
    dialogues, schema = job.dialogues("train"), job.schema()
    if not any(turn.state for dialogue in dialogues for turn in dialogue.turns):
        raise InputError("no training dialogue fills a slot; see `turnstate check`")
    variants = VariantMap(job.read_table("variants"))
    is_fast = not job.initial_model and defaults.uses_fast_defaults(job.params, dialogues)
    if job.initial_model:
        network, vocabulary = load_network(job.initial_model), Vocabulary.load(job.initial_model)
        job.params = defaults.scale_learning_rates(job.params, len(dialogues))
    else:
        dropped_count = defaults.count_dropped_layers(
            job.params, count_layers(job.encoder), is_fast
        )
        encoder, vocabulary = job.load_encoder(dropped_count)
        network = Network(encoder)
    regularization = defaults.resolve_regularization(job.params, dialogues, bool(job.initial_model))
    job.params = job.params.model_copy(update=regularization)
    check_packing(network, vocabulary)
    layer_count = network.encoder.config.num_hidden_layers
    frozen_count = defaults.count_frozen_layers(job.params, layer_count)
    freeze_layers(network.encoder, frozen_count)
    candidates = learn_candidates(dialogues, variants, ValueStatistics(dialogues, schema))
    value_tables = SlotValueTables(candidates, job.read_table("spellings"), {})
    inputs = InputBuilder(schema, value_tables, vocabulary, get_word_vectors(network))
    training_domains = tuple(schema.filter_to_training_domains(dialogues).domains)

    @cache
    def get_target_builder(domains: tuple[str, ...] | None) -> TargetBuilder:
        return TargetBuilder(inputs.filter_domains(domains or training_domains), variants)

    collator = BatchCollator(
        get_target_builder,
        Augmenter(dialogues, schema, variants, vocabulary.list_words(), job.params),
        job.granularities,
        job.params.miss,
        # A GPU is bound by kernel launches, and a CPU by arithmetic, which padding adds to.
        pad_dialogues=job.accelerator.device.type != "cpu",
    )
    chunks = list(chain.from_iterable(split_dialogues(dialogues, vocabulary)))
    if not job.initial_model:
        vocabulary.limit_window(1 + max(max(chunk.turn_lengths) for chunk in chunks))
    dev = _sample_dev_chunks(job.dialogues("dev"), vocabulary)
    optimizer = job.params.optimizer or ("soap" if is_fast else "adamw")
    job.report |= {"layers": layer_count, "frozen_layers": frozen_count, "optimizer": optimizer}
    job.report |= regularization
    job.fit(
        OnepassLoss(network),
        collator.build_examples(chunks),
        collator.build_examples(dev),
        use_soap=optimizer == "soap",
        averaged_fraction=job.params.averaging,
    )

    def save_model(directory: Path) -> None:
        write_json(directory / CANDIDATES_FILE, candidates._asdict())
        vocabulary.save(directory)
        save_network(network, directory)

    return save_model


@torch.no_grad()
def check_packing(network: Network, vocabulary: Vocabulary) -> None:
    """Raise `InputError` unless turns that share a row are encoded as each is alone."""
    network.eval()
    device = torch.device("cpu")
    turns = tokenize_turns(vocabulary, [Exchange("a b c", "d e"), Exchange("", "f g")])
    message = (
        f"onepass does not support encoders of type {network.encoder.config.model_type!r}, because "
        "they cannot encode several turns in one row. Set train.encoder to a BERT, DistilBERT, "
        "RoBERTa, MPNet or ELECTRA model"
    )
    try:
        batch = build_encoder_batch(vocabulary, get_word_vectors(network), turns)
        packed = network.encode(to_tensors(batch, device))
    except (RuntimeError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise InputError(message) from error
    for turn, actual in zip(turns, torch.split(packed, [len(t.ids) for t in turns]), strict=True):
        batch = vocabulary.pad_passages([vocabulary.split_passages([], turn.ids, turn.speakers)])
        hidden = run_encoder(network.encoder, to_tensors(batch, device)).last_hidden_state
        if not torch.allclose(actual, network.keep(hidden[0, 1:]), atol=_PACKING_TOLERANCE):
            raise InputError(message)


def _sample_dev_chunks(dialogues: list[Dialogue], vocabulary: Vocabulary) -> list[Chunk]:
    sample, token_count = [], 0
    for chunks in split_dialogues(random.Random(0).sample(dialogues, len(dialogues)), vocabulary):
        # A later chunk's prior might hold a slot that is absent from train.
        for chunk in chunks[:1]:
            sample.append(chunk)
            token_count += sum(chunk.turn_lengths)
        if token_count >= _DEV_SAMPLE_TOKENS:
            break
    return sample
