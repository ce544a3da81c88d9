"""Exporting onepass's encoder, decoder and word vectors for ONNX Runtime."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save

from turnstate.artifacts.onnx_builder import has_bert_layers
from turnstate.artifacts.onnx_export import write_graph, write_precisions
from turnstate.dialogue import Exchange
from turnstate.io.json_files import write_json
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.onepass.decoder_graph import build_decoder_graph
from turnstate.trackers.onepass.encoder_graph import build_encoder_graph
from turnstate.trackers.onepass.engines import DECODER_GRAPH, ENCODER_GRAPH, WORD_VECTORS_FILE
from turnstate.trackers.onepass.loading import read_value_tables
from turnstate.trackers.onepass.model.candidates import CANDIDATES_FILE
from turnstate.trackers.onepass.model.network import Network, get_word_vectors, load_network
from turnstate.trackers.onepass.model.text import build_encoder_batch, tokenize_turns

_ENCODER_AXES = {
    **{name: {0: "rows", 1: "width"} for name in ("words", "segments", "positions", "passages")},
    "kept": {0: "tokens"},
}


def export_model(model_directory: Path, fp32_directory: Path, int8_directory: Path) -> None:
    """The schema is an input of the graphs, so an export also accepts a new schema."""
    network = load_network(model_directory).eval()
    paths = fp32_directory / ENCODER_GRAPH, int8_directory / ENCODER_GRAPH
    if has_bert_layers(network.encoder):
        write_precisions(build_encoder_graph(network), paths)
    else:
        _trace_encoder(network, Vocabulary.load(model_directory), paths)
    paths = fp32_directory / DECODER_GRAPH, int8_directory / DECODER_GRAPH
    write_precisions(build_decoder_graph(network), paths)

    candidates, _ = read_value_tables(model_directory)
    word_vectors = get_word_vectors(network)
    for directory, precision in ((fp32_directory, np.float32), (int8_directory, np.float16)):
        write_json(directory / CANDIDATES_FILE, candidates._asdict())
        # `save_file` creates a file with mode 0600, which a server's account may be unable to read.
        (directory / WORD_VECTORS_FILE).write_bytes(save({"words": word_vectors.astype(precision)}))


def _trace_encoder(network: Network, vocabulary: Vocabulary, paths: tuple[Path, Path]) -> None:
    turns = tokenize_turns(vocabulary, [Exchange("a " * 20, "b " * 20)] * 7)
    example = build_encoder_batch(vocabulary, get_word_vectors(network), turns)
    write_graph(
        network, lambda batch: {"vectors": network.encode(batch)}, example, _ENCODER_AXES, paths
    )
