"""The encoder and the decoder as functions of arrays, in torch or in ONNX Runtime."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from safetensors.numpy import load_file

from turnstate.artifacts.manifest import is_export
from turnstate.io.cpus import get_thread_count
from turnstate.text.batching import MAX_INFERENCE_TOKENS, Array, Batch
from turnstate.trackers.onepass.model.collation import stack_dialogues

ENCODER_GRAPH, DECODER_GRAPH, WORD_VECTORS_FILE = "read.onnx", "decide.onnx", "words.safetensors"
# The activations of a larger batch outgrow the cache, which slows the encoder by about 15%.
_CPU_TOKENS_PER_THREAD = 384

ArrayFunction = Callable[[Batch], Batch]


class Engine(NamedTuple):
    encode: ArrayFunction
    # Takes the schema's arrays and each dialogue's, and returns an output per dialogue.
    decide: Callable[[Batch, Sequence[Batch]], list[Batch]]
    word_vectors: Array
    # With 0, every input is a batch of its own.
    max_batch_tokens: int


# Each runtime is imported only if it is used: an export is served without torch.
def load_engine(directory: Path) -> Engine:
    return _load_export(directory) if is_export(directory) else _load_weights(directory)


def _load_export(directory: Path) -> Engine:
    from turnstate.artifacts.onnx_runtime import OnnxGraph

    return Engine(
        OnnxGraph(directory / ENCODER_GRAPH),
        partial(_decide_separately, OnnxGraph(directory / DECODER_GRAPH)),
        load_file(directory / WORD_VECTORS_FILE)["words"],
        max_batch_tokens=0,
    )


def _load_weights(directory: Path) -> Engine:
    """On a CPU, the decoder and a BERT-like encoder run in ONNX Runtime, in fp32."""
    from turnstate.artifacts.onnx_builder import has_bert_layers
    from turnstate.artifacts.onnx_runtime import OnnxGraph
    from turnstate.nn.storage import wrap_for_inference
    from turnstate.trackers.onepass.decoder_graph import build_decoder_graph
    from turnstate.trackers.onepass.encoder_graph import build_encoder_graph
    from turnstate.trackers.onepass.model.network import get_word_vectors, load_network

    network = load_network(directory)
    # This also moves the network to a GPU, if there is one.
    encode = wrap_for_inference(network, lambda batch: {"vectors": network.encode(batch)})
    word_vectors = get_word_vectors(network)
    if network.encoder.device.type != "cpu":
        decide = partial(decide_padded, wrap_for_inference(network, network.decide))
        return Engine(encode, decide, word_vectors, MAX_INFERENCE_TOKENS)
    if has_bert_layers(network.encoder):
        encode = OnnxGraph(build_encoder_graph(network).SerializeToString())
    decoder = OnnxGraph(build_decoder_graph(network).SerializeToString())
    max_tokens = min(_CPU_TOKENS_PER_THREAD * get_thread_count(), MAX_INFERENCE_TOKENS)
    return Engine(encode, partial(_decide_separately, decoder), word_vectors, max_tokens)


def _decide_separately(
    decoder: ArrayFunction, schema_batch: Batch, dialogues: Sequence[Batch]
) -> list[Batch]:
    return [decoder(schema_batch | batch) for batch in dialogues]


def decide_padded(
    decoder: ArrayFunction, schema_batch: Batch, dialogues: Sequence[Batch]
) -> list[Batch]:
    output = decoder(schema_batch | stack_dialogues(dialogues))
    return [{name: array[i] for name, array in output.items()} for i in range(len(dialogues))]
