"""The files that `turnstate init` writes. test_installed.py runs such projects."""

import json
import shutil

import pytest
import yaml
from builders import read_corpus_directory, write_lines
from dvc.updater import Updater
from project import Project

from turnstate.corpora.loading import load_dialogues
from turnstate.schemas.loading import load_schema

TOOL = {
    "name": "order",
    "input_schema": {
        "type": "object",
        "properties": {
            "size": {"enum": ["small", "large"], "description": "the size of the pizza"},
            "count": {"type": "integer", "description": "the number of pizzas"},
        },
        "required": ["size"],
    },
}


def write_chats(path, count=6, **labels):
    turns = [[{"user": f"I want {n + 2} large pizzas", **labels}] for n in range(count)]
    return write_lines(path, [{"id": f"d{n}", "turns": turns[n]} for n in range(count)])


def list_tracked_files(root):
    project = Project(root)
    project.commit()
    return project.run("git", "ls-files").splitlines()


@pytest.mark.slow
def test_research_project_has_a_readme_and_no_update_check(cli, tmp_path, monkeypatch):
    cli("init", tmp_path / "project")
    tracked_files = set(list_tracked_files(tmp_path / "project"))
    assert {
        "README.md",
        "corpora/woz2/corpus.yaml",
        ".github/workflows/review.yml",
    } <= tracked_files
    monkeypatch.chdir(tmp_path / "project")
    assert not Updater(str(tmp_path)).is_enabled()


def test_repository_has_no_update_check(tmp_path, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    assert not Updater(str(tmp_path)).is_enabled()


def test_workflow_of_a_subdirectory_is_at_the_repository_root(cli, tmp_path):
    repository = Project(tmp_path)
    repository.run("git", "init")
    cli("init", tmp_path / "ml/tracker")
    assert not (tmp_path / "ml/tracker/.github").exists()
    path = tmp_path / ".github/workflows/review-ml-tracker.yml"
    job = yaml.safe_load(path.read_bytes())["jobs"]["pipeline"]
    assert job["defaults"] == {"run": {"working-directory": "ml/tracker"}}
    assert job["steps"][-1]["with"]["path"] == "ml/tracker/review.md"
    if shutil.which("actionlint"):
        assert repository.run("actionlint", str(path)) == ""
    assert "up to date" in cli("upgrade", tmp_path / "ml/tracker")


def test_directory_that_the_enclosing_repository_ignores_gets_a_repository(cli, tmp_path):
    Project(tmp_path).run("git", "init")
    (tmp_path / ".gitignore").write_text("*\n")
    cli("init", tmp_path / "project")
    assert (tmp_path / "project/.git").is_dir()
    assert not (tmp_path / ".github").exists()


def test_project_from_labelled_chats_has_only_that_corpus(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_chats(tmp_path / "my [chats].jsonl", state={"size": "large"})
    (tmp_path / "tool.json").write_text(json.dumps(TOOL))
    (tmp_path / "README.md").write_text("Existing")
    cli("init", "--from", "my [chats].jsonl", "--schema", "tool.json")
    params = yaml.safe_load((tmp_path / "params.yaml").read_bytes())
    assert (params["tracker"], params["train"]["init"]) == ("schema_guided", "starts/base")
    [directory] = (tmp_path / "corpora").iterdir()
    assert directory.name == params["data"]["corpus"] == "my-chats"
    corpus = read_corpus_directory(directory)
    assert corpus.find_errors() == []
    assert corpus.schema.slots == load_schema(TOOL).slots
    assert (tmp_path / "README.md").read_text() == "Existing"
    tracked_files = list_tracked_files(tmp_path)
    assert {"starts/base", "corpora/my-chats/corpus.yaml"} <= set(tracked_files)
    assert [name for name in tracked_files if "chats]" in name or "studies" in name] == []


@pytest.mark.parametrize("template", ["slots: {{{}}}", "{}"])
def test_catalog_of_another_corpus_is_not_inherited(cli, tmp_path, template):
    chats = write_chats(tmp_path / "chats.jsonl", state={"size": "large"})
    schema = tmp_path / "schema.yaml"
    schema.write_text(template.format("size: {catalog: true, words: pizza size}"))
    assert load_schema(schema).slots["size"].catalog
    cli("init", tmp_path / "project", "--from", chats, "--schema", schema)
    slot = read_corpus_directory(tmp_path / "project/corpora/chats").schema.slots["size"]
    assert (slot.catalog, slot.words) == (False, "pizza size")


def test_corpus_directory_is_copied_with_its_description(cli, tmp_path):
    (tmp_path / "demo").mkdir()
    write_chats(tmp_path / "demo/chats.jsonl", state={"size": "large"})
    (tmp_path / "demo/corpus.yaml").write_text("# Comment.\nslots: {size: {values: [large]}}\n")
    cli("init", tmp_path / "project", "--from", tmp_path / "demo")
    for path in (tmp_path / "demo").iterdir():
        assert (tmp_path / "project/corpora/demo" / path.name).read_bytes() == path.read_bytes()
    Project(tmp_path / "project").run("git", "check-ignore", "results/predictions/demo/run.gz")


@pytest.mark.slow
def test_unlabelled_chats_become_a_sheet_of_drafts(cli, tmp_path):
    chats, schema = write_chats(tmp_path / "chats.jsonl"), write_lines(tmp_path / "t.json", [TOOL])
    output = cli("init", tmp_path / "project", "--from", chats, "--schema", schema)
    assert "corpora/chats/labels.xlsx" in output
    dialogues = load_dialogues(tmp_path / "project/corpora/chats")
    assert [dialogue.is_checked for dialogue in dialogues] == [False] * 6
    assert any(dialogue.turns[0].state for dialogue in dialogues)


@pytest.mark.parametrize(
    ("count", "labels", "message"),
    [(6, {}, "has no labels; pass --schema"), (2, {"state": {"size": "large"}}, "at least 5")],
)
def test_unusable_chats_create_nothing(cli, tmp_path, count, labels, message):
    chats = write_chats(tmp_path / "chats.jsonl", count, **labels)
    with pytest.raises(SystemExit, match=message):
        cli("init", tmp_path / "project", "--from", chats)
    assert not (tmp_path / "project").exists()
