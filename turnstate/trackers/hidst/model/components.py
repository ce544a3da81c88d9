"""One trained component, and the directory that stores it."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import AutoModelForQuestionAnswering

from turnstate.dialogue.schema import Schema, split_identifier
from turnstate.errors import InputError
from turnstate.io.json_files import read_json, write_json
from turnstate.nn import CONFIG_FILE, encoders, storage
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.hidst.model import word_vectors
from turnstate.trackers.hidst.model.classes import CLASSES, Change
from turnstate.trackers.hidst.model.networks import ClassifierNetwork, SpanNetwork


class Component(NamedTuple):
    network: ClassifierNetwork | SpanNetwork
    vocabulary: Vocabulary
    queries: list[str]
    uses_glove: bool = False
    # See `ClassifierEncoder`.
    context_turns: int | None = 0


def create_component(
    component: str, encoder_name: str, schema: Schema, glove_path: Path | None
) -> Component:
    if component not in CLASSES:
        encoder = encoders.load_pretrained_encoder(encoder_name, AutoModelForQuestionAnswering)
        return Component(
            SpanNetwork(encoder), encoders.load_pretrained_vocabulary(encoder_name, encoder), []
        )
    # The paper reads the second-last layer, so the last need not run at all.
    encoder = encoders.load_pretrained_encoder(encoder_name, dropped_layers=1)
    vocabulary = encoders.load_pretrained_vocabulary(encoder_name, encoder)
    queries, vectors = _embed_queries(component, schema, encoder, vocabulary, glove_path)
    return Component(
        _build_classifier(component, encoder, vectors), vocabulary, queries, bool(glove_path)
    )


def _embed_queries(
    component: str, schema: Schema, encoder: Any, vocabulary: Vocabulary, glove_path: Path | None
) -> tuple[list[str], torch.Tensor]:
    phrases = _get_query_phrases(component, schema)
    all_phrases = [phrase for query_phrases in phrases.values() for phrase in query_phrases]
    if not all_phrases:
        vectors = np.zeros(0, np.float32)
    elif glove_path:
        vectors = word_vectors.embed_with_glove(all_phrases, glove_path)
    else:
        vectors = word_vectors.embed_with_encoder(
            all_phrases, vocabulary, encoder.get_input_embeddings().weight.detach().numpy()
        )
    shape = len(phrases), vectors.size // len(phrases)
    return list(phrases), torch.from_numpy(vectors.reshape(shape))


def _get_query_phrases(component: str, schema: Schema) -> dict[str, list[str]]:
    """Map each query to the phrases whose vectors are concatenated to embed it."""
    if component == "domain":
        return {domain: [split_identifier(domain)] for domain in schema.domains}
    if component == "slot_action":
        return {
            name: [slot.words.lower(), split_identifier(slot.domain)]
            for name, slot in schema.slots.items()
        }
    return {"": []}


def _build_classifier(
    component: str, encoder: Any, query_vectors: torch.Tensor
) -> ClassifierNetwork:
    min_pooled_classes = [int(Change.GENERAL)] if component == "domain_change" else []
    return ClassifierNetwork(encoder, len(CLASSES[component]), query_vectors, min_pooled_classes)


def save_component(model: Component | None, directory: Path) -> None:
    """`model` is None if the labels are constant, as for `domain` in a single-domain corpus."""
    if model is None:
        write_json(directory / CONFIG_FILE, {"encoder": None})
        return
    storage.save_network(
        model.network,
        directory,
        queries=model.queries,
        glove=model.uses_glove,
        context_turns=model.context_turns,
    )
    model.vocabulary.save(directory)


def is_stored(directory: Path) -> bool:
    return read_json(directory / CONFIG_FILE)["encoder"] is not None


def load_component(
    component: str, directory: Path, schema: Schema | None = None, glove_path: Path | None = None
) -> Component:
    """If `schema` is given, its domain and slot names replace the stored queries."""
    config, network = (
        read_json(directory / CONFIG_FILE),
        load_component_network(component, directory),
    )
    network.encoder.get_input_embeddings().requires_grad_(False)
    model = Component(
        network,
        Vocabulary.load(directory),
        config["queries"],
        config["glove"],
        config.get("context_turns"),
    )
    if schema is None or component not in CLASSES:
        return model
    if model.uses_glove != bool(glove_path):
        source = "a GloVe file, which is not stored with it" if model.uses_glove else "its encoder"
        raise InputError(f"{directory.parent} takes the vectors of slot names from {source}")
    queries, vectors = _embed_queries(
        component, schema, network.encoder, model.vocabulary, glove_path
    )
    width, trained_width = vectors.shape[1], network.get_buffer("query_vectors").shape[1]
    if width != trained_width:
        raise InputError(
            f"{glove_path} gives query vectors of length {width}, but {directory.parent} was "
            f"trained with length {trained_width}; set train.word_vectors to its GloVe file"
        )
    network.query_vectors = vectors
    return model._replace(queries=queries)


def load_component_network(component: str, directory: Path) -> ClassifierNetwork | SpanNetwork:
    if component not in CLASSES:
        return storage.load_network(
            directory, lambda encoder, *_: SpanNetwork(encoder), AutoModelForQuestionAnswering
        )
    return storage.load_network(
        directory,
        lambda encoder, _, weights: _build_classifier(
            component, encoder, weights["query_vectors"].clone()
        ),
    )
