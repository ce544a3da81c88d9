"""Running the network on turns, with each schema's headers encoded only once."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from turnstate.artifacts.manifest import is_export
from turnstate.io.json_files import read_json
from turnstate.nn import CONFIG_FILE
from turnstate.text.batching import Array, Batch, map_batches
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.schema_guided.model import GRAPH_FILE, PAST, PRESENT
from turnstate.trackers.schema_guided.model.features import (
    PADDING_GROUP,
    FeatureBuilder,
    Features,
    Headers,
)
from turnstate.trackers.schema_guided.model.options import Option

# A group of slots takes about 5 MB. Beyond this many, the least recently used is encoded again.
_MAX_CACHED_GROUPS = 64


class Engine:
    def __init__(
        self, directory: Path, run_network: Callable[[Batch], Batch], supports_batches: bool
    ) -> None:
        self.builder = FeatureBuilder(Vocabulary.load(directory))
        self._config = read_json(directory / CONFIG_FILE)["encoder"]
        self._run_network = run_network
        self._supports_batches = supports_batches
        self._get_past = lru_cache(_MAX_CACHED_GROUPS)(self._encode_headers)

    def predict(self, inputs: Sequence[Features]) -> list[Array]:
        """Return, for each input, the probabilities of its slots' options."""
        by_headers = defaultdict(list)
        for index, features in enumerate(inputs):
            by_headers[features.headers].append(index)
        probabilities: dict[int, Array] = {}
        for indices in by_headers.values():
            results = self._predict_group([inputs[index] for index in indices])
            probabilities.update(zip(indices, results, strict=True))
        return [probabilities[index] for index in range(len(inputs))]

    def build_batch(self, inputs: Sequence[Features]) -> Batch:
        """The inputs have the same headers."""
        return self.builder.collate(inputs) | self._get_past(inputs[0].headers)

    def _predict_group(self, inputs: list[Features]) -> list[Array]:
        def run_batch(indices: list[int]) -> Array:
            batch = self.build_batch([inputs[index] for index in indices])
            return self._run_network(batch)["probabilities"]

        lengths = [len(features.arrays["ids"]) for features in inputs]
        return map_batches(lengths, run_batch, self._supports_batches)

    def _encode_headers(self, headers: Headers) -> Batch:
        """The headers are passed as a turn, so that one graph serves for both."""
        layers = range(self._config["num_hidden_layers"])
        zero = np.zeros((1, 1), np.int64)
        # These stand for one padding token before the headers, and one slot with one option.
        placeholders = {
            "schema_groups": zero + PADDING_GROUP,
            "schema_positions": zero,
            "schema_rows": zero[0],
            "markers": zero,
            "span_types": zero,
            "options": np.zeros((1, 1, len(Option._fields)), np.int64),
        }
        states = np.zeros((1, 1, 2 * self._config["hidden_size"]), np.float32)
        outputs = self._run_network(
            self.builder.pad_arrays([headers.arrays])
            | placeholders
            | {f"{PAST}{index}": states for index in layers}
        )
        return {f"{PAST}{index}": outputs[f"{PRESENT}{index}"] for index in layers}


def load_engine(directory: Path) -> Engine:
    # Each runtime is imported only if it is used: an export is served without torch.
    if is_export(directory):
        from turnstate.artifacts.onnx_runtime import OnnxGraph

        return Engine(directory, OnnxGraph(directory / GRAPH_FILE), supports_batches=False)
    from turnstate.nn.storage import wrap_for_inference
    from turnstate.trackers.schema_guided.model.storage import load_network

    network = load_network(directory)
    return Engine(directory, wrap_for_inference(network, network.predict), supports_batches=True)
