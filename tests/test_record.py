"""`turnstate record`, results/runs.csv, and what makes a run stale."""

import csv
import gzip
import io
import json
import shutil

import pytest
from dvc.utils.serialize import load_yaml, modify_yaml
from keyword_project import append_text, clone_project, create_keyword_project
from project import Project, list_stages_run

from turnstate.errors import InputError
from turnstate.study.records import RunRecord
from turnstate.study.results import RUNS, add_run, get_row_params, read_rows, read_runs

uses_dvc = pytest.mark.xdist_group("keywords")


@pytest.fixture
def project(tmp_path_factory):
    return create_keyword_project(tmp_path_factory)


def save_as_spreadsheet(rows, delimiter, decimal_mark, prefix):
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=delimiter)
    writer.writerow([*rows[0], ""])
    for row in rows:
        numbers = {key: row[key].replace(".", decimal_mark) for key in ("fraction", "test_jga")}
        writer.writerow([*(row | numbers).values(), ""])
    writer.writerow([""] * 3)
    return f"{prefix}{buffer.getvalue()}".encode("utf-8-sig")


@pytest.mark.parametrize(
    "dialect", [(",", ".", ""), (";", ",", ""), ("\t", ",", ""), (";", ",", "sep=;\r\n")]
)
def test_a_run_is_added_to_a_file_that_a_spreadsheet_saved(release, tmp_path, dialect):
    Project(tmp_path).run("git", "init")
    rows = [row | {"remark": "a; b,\nc"} for row in read_rows(release / "runs.csv")]
    (tmp_path / "results").mkdir()
    (tmp_path / RUNS).write_bytes(save_as_spreadsheet(rows, *dialect))
    new_row = rows[0] | {"commit": "new", "params": "{}"}
    add_run(tmp_path, RunRecord(new_row, {}))
    with (tmp_path / RUNS).open(newline="") as file:
        assert list(csv.DictReader(file)) == [row | {"params": ""} for row in rows] + [new_row]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"corpus,", b"Runs\ncorpus,", "line 1: the header lacks the columns tracker"),
        (b"corpus,", b"corp\xfcs,", "is not UTF-8"),
        (b"corpus,", b"seed,", "repeats the columns seed"),
        (b",exact,0.", b",exact,", r"line 2: dev_jga should be a number from 0 to 1"),
        (b".jsonl.gz", b".jsonl.gz,,,,,x", "line 2: column 27 has the value 'x' but no name"),
    ],
)
def test_a_damaged_file_is_named_and_left_unchanged(release, tmp_path, old, new, message):
    content = (release / "runs.csv").read_bytes().replace(old, new, 1)
    (tmp_path / "results").mkdir()
    (tmp_path / RUNS).write_bytes(content)
    with pytest.raises(InputError, match=message):
        add_run(tmp_path, RunRecord({}, {}))
    assert (tmp_path / RUNS).read_bytes() == content


def test_an_old_row_gets_the_params_of_its_commit(release, tmp_path):
    project = Project(tmp_path)
    project.run("git", "init")
    shutil.copy(release / "project/params.yaml", tmp_path)
    project.commit()
    commit = project.run("git", "rev-parse", "HEAD").strip()
    with modify_yaml(tmp_path / "params.yaml") as params:
        params["train"]["trade"]["width"] = 1
    project.commit()
    (tmp_path / "results").mkdir()
    (tmp_path / RUNS).write_text(
        "tracker,overrides,commit,signature,predictions,test_jga\n"
        "trade,\"tracker=trade 'train.granularity=[0,-1]' train.trade.lr=2e-05\","
        f"{commit},s,p,0.5\n"
        f"trade,tracker=trade,{'0' * 40},s,p,0.5\n"
    )
    migrated, unknown = map(get_row_params, read_runs(tmp_path))
    assert (migrated["train.trade.width"], migrated["train.trade.lr"]) == (128, 2e-05)
    assert migrated["train.granularity"] == [0, -1]
    assert "train.sumbt.lr" not in migrated
    assert unknown is None


@uses_dvc
def test_an_experiment_is_recorded_once_and_applying_it_keeps_the_rows(project):
    output = project.run_dvc("exp", "run", "--temp", "--name=loose", "-S", "metrics.match=lenient")
    # `validate` has an uncached output, which a temporary copy lacks.
    assert list_stages_run(output) == ["validate", "metrics"]
    for arguments in (["loose"], ["loose"], []):
        project.run("turnstate", "record", *arguments)
    loose, strict = read_rows(project.root / RUNS)
    assert (loose["match"], loose["overrides"]) == ("lenient", "metrics.match=lenient")
    assert (strict["match"], strict["overrides"]) == ("exact", "")
    assert loose["test_jga"] == strict["test_jga_lenient"]
    assert loose["commit"] == project.run("git", "rev-parse", "HEAD").strip()
    assert get_row_params(strict)["train.keywords.min_count"] == 1
    assert strict["inputs"].startswith("corpora/orders=")
    assert b"trace" not in gzip.decompress(project.read_bytes(strict["predictions"]))
    rescored = project.run(
        "turnstate", "score", "data/normalized/test.jsonl", strict["predictions"], "--json"
    )
    assert json.loads(rescored)["jga"] == project.read_json("metrics/test.json")["jga"]
    assert json.loads(rescored)["signature"] == strict["signature"]

    project.commit()
    project.run_dvc("exp", "apply", "loose")
    assert load_yaml(project.root / "params.yaml")["metrics"]["match"] == "lenient"
    assert project.run("git", "status", "--short", "results") == ""


@uses_dvc
def test_an_unfinished_experiment_is_not_recorded(project):
    project.run_dvc(
        "exp", "run", "--temp", "--name=part", "-S", "predict.granularity=2", "validate"
    )
    output = project.run("turnstate", "record", "part", fails=True)
    assert "predict ran with another predict" in output
    assert "unknown key 'seed'" in project.run_experiment("+seed=1", fails=True)
    assert "'absent'" in project.run("turnstate", "record", "absent", fails=True)
    assert not (project.root / "results").exists()


@uses_dvc
def test_a_dev_only_trial_shows_no_test_score_and_is_not_recorded(project):
    dev_scores, test_scores = (project.read_json(f"metrics/{s}.json") for s in ("dev", "test"))
    output = project.run_experiment("predict.dev_only=true")
    assert list_stages_run(output) == ["validate", "predict", "components", "metrics"]
    assert project.read_json("metrics/dev.json") == dev_scores
    assert not (project.root / "data/predictions/test.jsonl").exists()
    assert "dev," in (table := project.read_bytes("metrics/components.csv").decode())
    assert "test," not in table + project.read_bytes("metrics/scores.csv").decode()
    diff = json.loads(project.run_dvc("metrics", "diff", "--json"))
    assert diff["metrics/test.json"]["jga"] == {"old": test_scores["jga"], "new": None}
    assert "Test is left out" in project.run("turnstate", "review")
    assert "predict.dev_only is true" in project.run("turnstate", "record", fails=True)


@uses_dvc
def test_a_private_corpus_runs_temporarily_and_needs_its_description_committed(project):
    corpus = project.root / "corpora/pizza"
    corpus.mkdir()
    sizes = ["small", "large", "medium"] * 10
    rows = [f"{number},order {number}: a {size} pizza,{size}" for number, size in enumerate(sizes)]
    (corpus / "orders.csv").write_text("\n".join(["id,user,size", *rows]))
    (corpus / "corpus.yaml").write_text("description: Orders\n")
    command = ["exp", "run", "--temp", "-S", "data.corpus=pizza"]
    project.run_dvc(*command, "--name=early", "-C", "corpora/pizza")
    output = project.run("turnstate", "record", "early", fails=True)
    assert "uncommitted changes to corpora/pizza/corpus.yaml" in output
    project.commit()
    project.run_dvc(*command, "--name=late", "-C", "corpora/pizza/orders.csv")
    assert "keywords on pizza" in project.run("turnstate", "record", "late")
    assert "pizza/orders" not in project.run("git", "log", "--all", "--name-only")


@uses_dvc
def test_editing_a_local_encoder_retrains(project):
    encoder = project.root.parent / "encoder"
    mode = encoder.stat().st_mode
    project.run_dvc("exp", "run", "-S", f"train.encoder={encoder}", "train_single")
    (encoder / "model.safetensors").write_text("new")
    assert list_stages_run(project.run_dvc("repro", "train_single")) == ["train_single"]
    project.run_dvc("exp", "run", "-S", "train.encoder=hub/other", "validate")
    assert sorted(path.name for path in encoder.iterdir()) == ["config.json", "model.safetensors"]
    assert encoder.stat().st_mode == mode


@uses_dvc
def test_the_lock_check_catches_drift_in_a_fresh_clone(project, tmp_path):
    outputs = load_yaml(project.root / "dvc.lock")["stages"]["normalize"]["outs"]
    files = {f"data/normalized/{path.name}" for path in project.root.glob("data/normalized/*")}
    assert {output["path"] for output in outputs} == files, "dvc.yaml must list each file"
    clone = clone_project(project, tmp_path / "clone")
    assert "up to date" in clone.run("python", "-m", "turnstate.study.check_lock")
    append_text(clone, "turnstate/corpora/download.py", "# edited\n")
    append_text(clone, "metrics/test.json", "\n")
    with modify_yaml(clone.root / "params.yaml") as params:
        params["metrics"]["match"] = "lenient"
    with modify_yaml(clone.root / "dvc.lock") as lock:
        for dependency in lock["stages"]["train_single"]["deps"]:
            if dependency["path"] == "data/normalized/train.jsonl":
                dependency["md5"] = "f" * 32
    output = clone.run("python", "-m", "turnstate.study.check_lock", fails=True)
    assert "download: turnstate/corpora: modified" in output
    assert "metrics: metrics/test.json: modified" in output
    assert "metrics ran with another metrics" in output
    assert "train_single ran on an older data/normalized/train.jsonl" in output
