"""`turnstate review`: its verdicts on constructed runs, and the command with the real DVC."""

import re

import pytest
from keyword_project import append_text, clone_project, create_keyword_project
from project import Project

from turnstate.study.review import render_review
from turnstate.study.review_runs import Side
from turnstate.study.verdict import RunSummary


def build_run(correct_count, weights="w", training="t", decoding="d", gold="g", slots=None):
    """Build a run that gets `correct_count` of 100 one-turn dialogues right."""

    def build_stage(dependencies, outputs):
        stage = {"deps": dependencies, "outs": outputs}
        return {"cmd": "python"} | {
            kind: [{"path": path, "md5": md5} for path, md5 in hashes.items()]
            for kind, hashes in stage.items()
        }

    stages = {
        "train_single": build_stage({"training.py": training}, {"models/single": weights}),
        "predict": build_stage(
            {"decoding.py": decoding, "models/single": weights},
            {"data/predictions": str(correct_count)},
        ),
    }
    headline = {"signature": f"gold:{gold} match:exact", "slot_accuracy": correct_count / 100}
    ratios = [(int(index < correct_count), 1) for index in range(100)]
    return RunSummary(
        {"stages": stages},
        {f"metrics/{split}.json": headline for split in ("dev", "test")},
        {"dev": ratios, "test": ratios},
        {"dev": {}, "test": slots or {}},
    )


def review_runs(before, after):
    return render_review(Side({}, before), Side({}, after), ["Note."])


def test_equal_inputs_show_no_change_whatever_the_machine_computed():
    text = review_runs([build_run(96)], [build_run(87, weights="other")])
    assert text.startswith("No change: ")
    assert not re.search(r"\d", text)


def test_retraining_to_the_same_scores_is_no_change():
    assert review_runs([build_run(90)], [build_run(90, training="comment")]).startswith("No change")


def test_one_training_a_side_gives_the_difference_and_no_p_value():
    text = review_runs([build_run(96)], [build_run(70, weights="other", training="other")])
    sentence = "Test JGA went from 0.9600 to 0.7000 (-0.2600), but training noise is not ruled out."
    assert text.splitlines()[0] == sentence
    assert "| split | before | after | change |\n" in text


def test_the_same_weights_are_tested_over_dialogues():
    text = review_runs([build_run(70)], [build_run(90, decoding="other")])
    assert text.startswith("Test JGA rose from 0.7000 to 0.9000 (+0.2000), a significant")
    assert re.search(r"\| test .* \+0\.1\d+ to \+0\.2\d+ \| 0\.0001 \|", text)


@pytest.mark.parametrize(
    ("after", "expected"),
    [((50, 70, 60), "which is within the noise."), ((10, 12, 11), "a significant difference.")],
)
def test_seed_variance_decides_the_verdict(after, expected):
    before = [build_run(count) for count in (65, 85, 75)]
    text = review_runs(before, [build_run(count, "other", "other") for count in after])
    assert text.splitlines()[0].endswith(expected)
    assert "3 seeds a side" in text


def test_different_gold_shows_no_figure():
    text = review_runs([build_run(96)], [build_run(70, "other", "other", gold="other")])
    assert text.startswith("The scores cannot be compared")
    assert not re.search(r"\d", text)


def test_a_dev_only_side_is_compared_on_dev():
    trial = build_run(80, decoding="other")
    trial.metrics["metrics/test.json"] = {"skipped": "predict.dev_only"}
    trial.jga_ratios["test"] = []
    text = review_runs([build_run(60)], [trial])
    assert text.startswith("Dev JGA rose from 0.6000 to 0.8000")
    assert "Test is left out" in text
    assert not re.search(r"\| `?(metrics/)?test", text)


def test_the_slots_that_moved_most_are_listed_as_plain_text():
    changes = {"a": 0.1, "größe": 0.4, "c": 0.2, "d": 0.3, "e": 0, "f": -0.1, "<b>|`": -0.2}
    before = build_run(70, slots=dict.fromkeys(changes, 0.5))
    after = build_run(80, decoding="other", slots={k: 0.5 + v for k, v in changes.items()})
    table = review_runs([before], [after]).split("### Slots")[1].split("###")[0]
    names = [line.split(" | ")[0][2:] for line in table.strip().splitlines()[4:]]
    assert names == ["`größe`", "`d`", "`c`", "`f`", "(other text)"]


@pytest.fixture
def project(tmp_path_factory):
    return create_keyword_project(tmp_path_factory)


@pytest.mark.xdist_group("keywords")
def test_experiments_are_reviewed_by_name_and_stale_runs_are_refused(project):
    subdirectory = Project(project.root / "corpora")
    subdirectory.build_environment = project.build_environment
    assert subdirectory.run("turnstate", "review").startswith("No change: ")
    project.run_dvc("exp", "run", "--temp", "--name=rare", "-S", "train.keywords.min_count=6")
    text = subdirectory.run("turnstate", "review", "main", "rare")
    assert text.startswith(
        f"Test JGA went from {project.read_json('metrics/test.json')['jga']:.4f} to"
    )
    assert "noise is not ruled out" in text
    assert "| `train.keywords.min_count` | `1` | `6` |" in text
    assert "| `item` | 0.9744 | 0.0000 | -0.9744 |" in text

    project.run_experiment("train.keywords.min_count=many", fails=True)
    assert "last run failed or is stale" in project.run("turnstate", "review", fails=True)
    project.run("git", "checkout", "HEAD", "--", ".")
    append_text(project, "trackers/keywords.py", "# edited\n")
    project.commit()
    assert "trackers: modified" in project.run("turnstate", "review", "HEAD^", "HEAD", fails=True)
    assert "cannot read 'absent'" in project.run("turnstate", "review", "absent", fails=True)


@pytest.mark.xdist_group("keywords")
def test_seeds_find_a_real_loss_in_uncommitted_changes(project):
    path = project.root / "trackers/keywords.py"
    path.write_text(path.read_text().replace("json.dumps(slots)", "json.dumps({'tall': 'size'})"))
    status = project.run("git", "status", "--short")
    output = project.run("turnstate", "review", "--seeds=2")
    assert "\nTest JGA fell from" in output
    assert "2 seeds a side" in output
    assert re.findall(r"(\w+, seed \d): running train_single", output) == [
        "after, seed 0",
        "before, seed 1",
        "after, seed 1",
    ]
    assert "running normalize" not in output
    assert project.run("git", "status", "--short") == status


@pytest.mark.xdist_group("keywords")
def test_a_fresh_clone_pulls_pushed_runs_and_stops_if_the_weights_are_equal(project, tmp_path):
    project.run_dvc("remote", "add", "--default", "store", tmp_path / "store")
    project.commit()
    project.run_dvc("push", "--run-cache")
    append_text(project, "turnstate/scoring/metrics.py", "# edited\n")
    project.commit()
    clone = clone_project(project, tmp_path / "clone")
    output = clone.run("turnstate", "review", "HEAD^1", "HEAD", "--seeds=3", "--pull")
    assert "\nNo change: " in output
    assert "after, seed 0: running metrics" in output
    assert "running train" not in output
    assert "seed 1" not in output
