"""Which stages rerun, and what they write, under the real DVC."""

import csv
import json
import shutil

import pytest
from builders import ROOT, read_lines
from project import STAGES, TRAININGS, Project, list_stages_run

AFTER_TRAINING = ["package", "predict", "evaluate", "components", "metrics"]


def test_the_first_run_runs_every_stage_and_learns(trained):
    assert list_stages_run(trained.first_run) == STAGES
    scores = trained.read_json("metrics/test.json")
    turns = sum(len(d["turns"]) for d in read_lines(trained.root / "data/normalized/test.jsonl"))
    assert scores["turns"] == turns
    assert scores["jga"] > scores["empty_jga"] + 0.2
    assert scores["jga_low"] < scores["jga"] < scores["jga_high"]
    assert scores["signature"].startswith("corpus:demo gold:")


def test_a_second_run_runs_nothing(trained):
    assert list_stages_run(trained.run_dvc("repro")) == []


def test_granularity_reruns_from_the_labels_on_and_still_learns(project, trained):
    # The other components' examples do not depend on the window in this corpus.
    expected = ["validate", "labels", "train@slot_action", "train_single", *AFTER_TRAINING]
    assert list_stages_run(project.run_experiment("train.granularity=3")) == expected
    for path in ("data/labels/slot_action/train.jsonl", "data/predictions/test.jsonl"):
        assert project.read_bytes(path) != trained.read_bytes(path)
    windows = read_lines(project.root / "data/labels/slot_action/train.jsonl")
    assert {len(example["texts"]) for example in windows} == {2, 4, 6}
    scores = project.read_json("metrics/test.json")
    assert scores["jga"] > scores["empty_jga"] + 0.1

    table = project.run_dvc("metrics", "diff", "--md").strip().splitlines()
    assert any("metrics/test.json" in line and "| jga " in line for line in table)
    assert len(table) <= 18

    restore_output = project.run_experiment("train.granularity=null")
    assert list_stages_run(restore_output) == ["validate"]
    assert "Stage 'train@slot_action' is cached" in restore_output
    assert project.read_bytes("metrics/test.json") == trained.read_bytes("metrics/test.json")


def test_one_learning_rate_retrains_one_model(project):
    output = project.run_experiment("train.domain.lr=2e-05")
    assert list_stages_run(output) == ["validate", "train@domain", *AFTER_TRAINING]


def test_inference_granularity_retrains_nothing(project, trained):
    assert list_stages_run(project.run_experiment("predict.granularity=2")) == [
        "validate",
        "predict",
        "components",
        "metrics",
    ]
    name = "data/predictions/test.jsonl"
    assert project.read_bytes(name) != trained.read_bytes(name)


@pytest.mark.slow
def test_temporary_experiments_run_in_a_clone_that_lacks_the_outputs_of_its_lock(tmp_path):
    project = Project.create(tmp_path / "project", "unused", "hidst")
    shutil.copy(ROOT / "dvc.lock", project.root)
    project.commit()
    command = "exp run --temp train@domain_change -S tracker=onepass -S data.fraction=0.1"
    for granularity, lr in ((1, 2e-3), (3, 2e-3), (3, 1e-3)):
        overrides = f"-S train.granularity={granularity} -S train.onepass.lr={lr}"
        assert "Ran experiment" in project.run_dvc(*command.split(), *overrides.split())


def test_a_bad_param_stops_the_run_before_any_work(project):
    output = project.run_experiment("train.granularity=2", "metrics.match=fuzzy", fails=True)
    assert "metrics.match: Input should be 'exact', 'variants' or 'lenient'" in output
    assert list_stages_run(output) == ["validate"]


def test_a_mistyped_corpus_is_named_with_the_known_ones(project):
    output = project.run_experiment("data.corpus=dmeo", fails=True)
    assert "data.corpus: should name a directory in corpora/: demo (got 'dmeo')" in output


def test_a_spreadsheet_with_one_domain_runs_to_a_score_and_stays_out_of_git(project):
    rows = ["Dialogue ID;System;User;Size"]
    for number in range(60):
        size = ("small", "large", "medium")[number % 3]
        rows += [f"{number};;I need a pizza;", f";Which size?;a {size} one please;{size}"]
    (project.root / "corpora/pizza").mkdir()
    (project.root / "corpora/pizza/orders.csv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    output = project.run_experiment("data.corpus=pizza")
    assert "1 slots: size" in output
    assert "domain: the labels of this corpus are constant" in output
    assert project.read_json("metrics/test.json")["jga"] == 1
    project.run("turnstate", "record")
    assert list(project.root.glob("results/predictions/pizza/*.gz"))
    assert "pizza" not in project.run("git", "status", "--porcelain", "--untracked-files=all")
    assert "orders" not in project.run("git", "log", "--all", "--name-only")


def test_component_scores_and_plots(trained):
    rows = list(csv.DictReader(trained.read_bytes("metrics/components.csv").decode().splitlines()))
    actions = [r for r in rows if (r["split"], r["component"]) == ("dev", "slot_action")]
    assert len(actions) == 12
    assert all(int(row["support"]) > 0 for row in actions), "the demo uses every action"
    assert {row["component"] for row in rows} == {
        "change",
        *(t.partition("@")[2] for t in TRAININGS),
    }
    plots = json.loads(trained.run_dvc("plots", "show", "--json"))
    assert "errors" not in plots
    assert {"metrics/by_turn.csv", "metrics/confusion.csv", "metrics/loss.csv"} <= set(
        plots["data"]
    )
