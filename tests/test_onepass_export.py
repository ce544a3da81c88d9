"""onepass's exports in both precisions, from a stored model."""

import subprocess
import sys

import numpy as np
import onnx
import pytest

import turnstate
from turnstate.cli.export import find_int8_objection
from turnstate.cli.main import main
from turnstate.dialogue.file import read_dialogues
from turnstate.trackers.onepass.model.layers import HIDDEN_SIZE
from turnstate.trackers.onepass.model.text import MAX_SPAN_TOKENS


@pytest.fixture(scope="module")
def int8_export(release, tmp_path_factory):
    directory = tmp_path_factory.mktemp("int8") / "model"
    main(["export", str(release / "models/onepass"), str(directory), "--precision=int8"])
    return directory


def predict_states(model, release):
    dialogues = read_dialogues(release / "dialogues.jsonl")
    results = turnstate.load(model).roll_out([[t.exchange for t in d.turns] for d in dialogues])
    return [result.state for dialogue_results in results for result in dialogue_results]


@pytest.mark.slow
def test_an_int8_export_is_quantized_and_agrees_with_the_trained_model(release, int8_export):
    for graph in ("read.onnx", "decide.onnx"):
        assert "MatMulInteger" in {n.op_type for n in onnx.load(int8_export / graph).graph.node}
    # The product that sums a span's logits has a constant operand, and must stay in fp32.
    initializers = onnx.load(int8_export / "decide.onnx").graph.initializer
    quantized_shapes = [tuple(t.dims) for t in initializers if t.name.endswith("_quantized")]
    assert (HIDDEN_SIZE, HIDDEN_SIZE) in quantized_shapes
    assert (MAX_SPAN_TOKENS, MAX_SPAN_TOKENS) not in quantized_shapes
    actual = predict_states(int8_export, release)
    expected = predict_states(release / "models/onepass", release)
    assert any(expected)
    assert sum(a == b for a, b in zip(actual, expected, strict=True)) > 0.9 * len(expected)


@pytest.mark.parametrize(
    ("dialogue_count", "exact_count", "losses", "expected"),
    [
        (1_000, 4, [1] * 10, None),
        (100, 4, [], None),
        (1_000, 4, [1] * 15, "loses 0.0030"),
        (1, 4, [], "5 dev turns cannot rule out"),
        (100, 4, [3, -1, -1, -1], "500 dev turns cannot rule out"),
        (1_000, 1, [], "no better than an empty state"),
    ],
)
def test_int8_is_chosen_only_on_evidence(dialogue_count, exact_count, losses, expected):
    """Each dialogue has five turns, of which one has an empty state."""
    trained_counts = np.full(dialogue_count, exact_count)
    int8_counts = trained_counts - np.pad(losses, (0, dialogue_count - len(losses)))
    objection = find_int8_objection(trained_counts, int8_counts, 5 * dialogue_count, dialogue_count)
    assert expected in objection if expected else objection is None


def test_telemetry_is_disabled_before_onnx_runtime_is_imported(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    code = (
        "import os, sys, turnstate.artifacts; "
        "print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 False\n"
