"""onepass under the real DVC, and its export."""

import json

import pytest
from builders import read_lines
from dvc.utils.serialize import modify_yaml
from project import STAGES, list_stages_run

import turnstate
from turnstate.trackers.onepass.model.belief import MAX_WINDOW_TURNS


@pytest.fixture
def project(onepass, tmp_path):
    return onepass.copy_to(tmp_path / "project")


def list_states(records):
    return [turn["state"] for record in records for turn in record["turns"]]


def test_it_learns_and_its_confidence_is_measured(onepass):
    assert list_stages_run(onepass.first_run) == STAGES
    scores = onepass.read_json("metrics/test.json")
    assert scores["jga"] > scores["empty_jga"] + 0.3
    assert 0 < scores["calibration_error"] < 0.2
    assert "errors" not in json.loads(onepass.run_dvc("plots", "show", "--json"))
    predictions = read_lines(onepass.root / "data/predictions/test.jsonl")
    decisions = [d for record in predictions for turn in record["turns"] for d in turn["trace"]]
    assert {"span", "list", "dontcare", "delete"} <= {d["choice"] for d in decisions}
    assert all(("evidence" in d) != ("source" in d) for d in decisions)


def test_only_its_training_code_retrains_it(project):
    def list_stages_after_editing(*files):
        for file in files:
            with (project.root / "turnstate/trackers" / file).open("a") as source:
                source.write("# edited\n")
        return list_stages_run(project.run_dvc("repro", "train_single"))

    project.set_params("onepass", max_steps=1, evaluations=1)
    assert list_stages_after_editing() == ["validate", "train_single"]
    assert list_stages_after_editing("hidst/model/networks.py", "onepass/decoding.py") == [
        "validate",
        "code",
    ]
    assert list_stages_after_editing("onepass/model/augmentation.py") == [
        "validate",
        "code",
        "train_single",
    ]


def test_training_takes_mixed_granularities_and_dialogues_of_any_length(project):
    turn = {"user": "a cheap one " * 40, "state": {"hotel-price": "cheap"}}
    lengths = (300, 1, 0)
    records = [json.dumps({"id": str(n), "turns": [turn] * n}) for n in lengths]
    (project.root / "data/normalized/train.jsonl").unlink()
    (project.root / "data/normalized/train.jsonl").write_text("\n".join(records))
    project.set_params("onepass", max_steps=3, evaluations=1, frozen_layers=5, optimizer="soap")
    with modify_yaml(project.root / "params.yaml") as params:
        params["train"]["granularity"] = [2, 0]
    project.run_stage("validate")
    project.run_stage("train", "single")
    project.run_stage("package")
    report = project.read_json("data/reports/single.json")
    assert (report["best_step"], report["optimizer"]) == (3, "soap")
    assert project.read_json("models/tracker/tracker.json")["granularity"] == 2


@pytest.mark.parametrize(
    ("granularity", "expected_count"), [(0, MAX_WINDOW_TURNS - 1), (1, 0), (3, 2)]
)
def test_memory_stops_growing(onepass, granularity, expected_count):
    tracker = turnstate.load(onepass.root / "models/tracker", granularity)
    memory = tracker.start()
    for _ in range(MAX_WINDOW_TURNS + 3):
        [(_, memory)] = tracker.step([turnstate.dialogue.Exchange("", "hello")], [memory])
    assert len(memory.turns) == len(memory.token_vectors) == expected_count


def test_an_export_is_checked_on_dev_and_agrees_with_the_trained_model(cli, onepass, exported):
    dev_jga = onepass.read_json("metrics/dev.json")["jga"]
    assert f"dev JGA (exact): {dev_jga:.4f} as trained" in onepass.export_output
    output = cli("track", exported, onepass.root / "data/normalized/test.jsonl")
    actual = list_states(map(json.loads, output.splitlines()))
    expected = list_states(read_lines(onepass.root / "data/predictions/test.jsonl"))
    assert sum(a == b for a, b in zip(actual, expected, strict=True)) > 0.93 * len(actual)


def test_an_fp32_export_decides_as_the_trained_model_does(cli, onepass, tmp_path):
    trained = onepass.root / "models/tracker"
    cli("export", trained, tmp_path / "exact", "--precision=fp32")
    texts = ["I need a hotel in the north.", "", "A table at 5pm please. " * 60, "Forget the area."]
    traces = [
        [decision for text in texts for decision in session.update(user=text).trace]
        for session in (
            turnstate.load(directory).session() for directory in (trained, tmp_path / "exact")
        )
    ]
    assert len(traces[0]) > 1
    for actual, expected in zip(*traces, strict=True):
        assert actual._replace(probability=pytest.approx(actual.probability, abs=1e-3)) == expected
    assert {path.stat().st_mode for path in (tmp_path / "exact").iterdir()} == {
        (trained / "tracker.json").stat().st_mode
    }


def test_export_overwrites_nothing(cli, onepass, exported, tmp_path):
    with pytest.raises(SystemExit, match="exists; name a new directory"):
        cli("export", onepass.root / "models/tracker", exported)
    with pytest.raises(SystemExit, match="already an export"):
        cli("export", exported, tmp_path / "again")
