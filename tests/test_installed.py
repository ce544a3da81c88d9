"""Turnstate installed outside its checkout: a user's project, from `init` to a pull request."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
import yaml
from builders import ROOT, write_lines
from dvc.utils.serialize import modify_yaml
from packaging.requirements import Requirement
from project import STAGES, Project, list_stages_run

from turnstate.corpora.loading import load_dialogues

pytestmark = pytest.mark.xdist_group("installed")
WORKFLOW = ROOT / ".github/workflows/review.yml"
BOOKING_SCHEMA = {
    "type": "object",
    "properties": {
        "guests": {"type": "integer", "description": "the number of people at the table"},
        "time": {"type": "string", "format": "time", "description": "the time of the booking"},
    },
}
OFFLINE_GUARD = """\
import os, sys

def exit_on_socket(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        os.write(2, b"network access")
        os._exit(1)

sys.addaudithook(exit_on_socket)
"""


class Environment:
    """A new virtual environment. It imports its dependencies from this one, offline."""

    def __init__(self, root, requirement, shared_packages):
        venv.create(root, symlinks=True)
        self.programs = root / "bin"
        self.packages = Path(sysconfig.get_path("purelib", vars={"base": root}))
        options = ["--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed"]
        (self.packages / "shared_packages.pth").write_text(sysconfig.get_path("purelib"))
        self.run("python", "-m", "pip", "install", *options, requirement)
        (self.packages / "shared_packages.pth").write_text(str(shared_packages))

    def run(self, program, *arguments, **options):
        command = [self.programs / program, *arguments]
        options["env"] = os.environ | {"PYTHONPATH": ""}
        process = subprocess.run(
            command, cwd=self.programs, capture_output=True, text=True, **options
        )
        assert "Traceback" not in process.stderr, process.stderr
        return process.stdout + process.stderr


class InstalledProject(Project):
    def __init__(self, root, installed):
        super().__init__(root)
        self.installed = installed

    def build_environment(self, **extra):
        # PYTHONPATH could put a checkout before the installed package.
        base = super().build_environment(PYTHONPATH="", **extra)
        return base | {"PATH": f"{self.installed.programs}:{base['PATH']}"}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the checkout as it is now, with an ignored private corpus."""
    project = Project(tmp_path_factory.mktemp("source"))
    file_list = Project(ROOT).run("git", "ls-files", "--cached", "--others", "--exclude-standard")
    for name in file_list.splitlines():
        if (ROOT / name).is_file() and not name.startswith("results/"):
            (project.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, project.root / name)
    (project.root / "corpora/demo/private.csv").write_text("private")
    project.run("git", "init")
    project.commit()
    return project


@pytest.fixture(scope="module")
def wheel(source):
    source.run(sys.executable, "-m", "hatchling", "build", "--target=wheel")
    return next(source.root.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def new_project(wheel, tmp_path_factory):
    directory = tmp_path_factory.mktemp("from_wheel")
    installed = Environment(directory / "venv", wheel, sysconfig.get_path("purelib"))
    assert "dvc repro" in installed.run("turnstate", "init", directory / "project")
    return InstalledProject(directory / "project", installed)


@pytest.fixture(scope="module")
def wheel_project(new_project):
    """The project after a run with the documented custom tracker, which trains quickly."""
    shutil.copy(ROOT / "docs/examples/keywords.py", new_project.root / "trackers")
    with modify_yaml(new_project.root / "params.yaml") as params:
        params["tracker"] = "keywords"
        params["train"]["keywords"] = {"min_count": 1}
    new_project.commit()
    output = new_project.run_dvc("repro")
    assert list_stages_run(output) == ["installed", *STAGES]
    assert "WARNING" not in output
    new_project.commit()
    return new_project


@pytest.fixture
def project(wheel_project, tmp_path):
    return InstalledProject(
        shutil.copytree(wheel_project.root, tmp_path / "copy"), wheel_project.installed
    )


def test_project_from_a_wheel_runs_a_custom_tracker(project):
    scores = project.read_json("metrics/test.json")
    assert scores["jga"] > scores["empty_jga"]
    assert not list(project.installed.packages.rglob("private.csv"))
    assert "FAILED" not in project.run(
        "turnstate", "verify", "models/tracker", "data/normalized/dev.jsonl"
    )
    project.run("turnstate", "record")
    [row] = csv.DictReader(project.read_bytes("results/runs.csv").decode().splitlines())
    files = "data/normalized/test.jsonl", row["predictions"], "data/predictions/test.jsonl"
    assert json.loads(project.run("turnstate", "compare", *files, "--json"))["jga"]["p_value"] == 1
    assert "already has" in project.run("turnstate", "init", ".", fails=True)


def test_verify_detects_a_contract_violation(project):
    module = project.root / "trackers/keywords.py"
    module.write_text(
        module.read_text().replace("return changed(memory, changes)", "return memory")
    )
    output = project.run(
        "turnstate", "verify", "models/tracker", "data/normalized/dev.jsonl", fails=True
    )
    assert "FAILED  correction persistence" in output


def test_project_runs_on_a_git_installation_and_is_stale_after_an_upgrade(
    source, project, tmp_path
):
    requirement = f"git+{source.root.as_uri()}"
    project.installed = Environment(tmp_path / "venv", requirement, sysconfig.get_path("purelib"))
    assert not set(list_stages_run(project.run_dvc("repro"))) - {"installed", "validate"}
    project.run("turnstate", "init", tmp_path / "new")
    assert (tmp_path / "new/requirements.txt").read_text().startswith("./vendor/turnstate-")
    with (project.installed.packages / "turnstate/dialogue/file.py").open("a") as module:
        module.write("# upgraded\n")
    project.run_dvc("repro", "installed")
    assert set(json.loads(project.run_dvc("status", "--json"))) == {"installed", *STAGES}


def test_project_from_chats_fine_tunes_the_base_model(new_project, tmp_path):
    turns = [[{"user": f"A table for {n}", "state": {"guests": str(n)}}] for n in range(2, 10)]
    write_lines(tmp_path / "chats.jsonl", [{"turns": dialogue} for dialogue in turns])
    (tmp_path / "schema.json").write_text(json.dumps(BOOKING_SCHEMA))
    project = InstalledProject(tmp_path, new_project.installed)
    project.run("turnstate", "init", "--from", "chats.jsonl", "--schema", "schema.json")
    project.set_params("schema_guided", max_steps=2)
    project.commit()
    assert "WARNING" not in project.run_dvc("repro")
    assert project.read_json("models/tracker/tracker.json")["tracker"] == "schema_guided"
    assert project.read_json("metrics/test.json")["jga"] == 1


def test_a_second_clone_pulls_from_a_remote_and_trains_nothing(project, tmp_path):
    project.run_dvc("remote", "add", "--default", "store", str(tmp_path / "store"))
    project.commit()
    project.run_dvc("push", "--run-cache")
    project.run("git", "clone", ".", str(tmp_path / "clone"))
    clone = InstalledProject(tmp_path / "clone", project.installed)
    clone.run_dvc("pull", "--run-cache", "--allow-missing")
    assert list_stages_run(clone.run_dvc("repro")) == ["installed", "validate"]
    assert clone.read_bytes("models/tracker/tracker.json") == project.read_bytes(
        "models/tracker/tracker.json"
    )


def test_a_branch_is_reviewed_in_numbers_against_a_base_that_only_git_has(project):
    shutil.copy(project.root / "data/predictions/test.jsonl", project.root / "data/before.jsonl")
    shutil.rmtree(project.root / ".dvc/cache/runs")
    project.run("git", "switch", "--create", "rarer")
    project.set_params("keywords", min_count=150)
    project.set_params("domain", encoder="| @someone <b>`$(id)`")
    project.run_dvc("repro")
    project.commit()
    project.run_dvc("gc", "--workspace", "--force")
    text = project.run("turnstate", "review", "main")
    assert "| `train.keywords.min_count` | `1` | `150` |" in text
    assert "| `train.domain.encoder` | `null` | (other text) |" in text
    assert f"| {project.read_json('metrics/test.json')['jga']:.4f} |" in text
    files = "data/normalized/test.jsonl", "data/before.jsonl", "data/predictions/test.jsonl"
    paired = json.loads(project.run("turnstate", "compare", *files, "--json"))["jga"]
    assert paired["difference"] != 0
    assert f"({paired['difference']:+.4f}), but training noise is not ruled out" in text

    project.run_experiment("metrics.match=lenient")
    assert "The scores cannot be compared" in project.run("turnstate", "review")
    assert "cannot read 'absent'" in project.run("turnstate", "review", "absent", fails=True)


def collect_base_dependencies(requirements, names):
    for requirement in map(Requirement, requirements or ()):
        is_required = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if is_required and requirement.name not in names:
            names.add(requirement.name)
            collect_base_dependencies(distribution(requirement.name).requires, names)
    return names


@pytest.fixture(scope="module")
def base_install(new_project, tmp_path_factory):
    """The wheel that `init` vendored, with only its required dependencies and with no network."""
    dependencies = tmp_path_factory.mktemp("dependencies")
    # The metadata of an editable installation can be older than pyproject.toml.
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for package in map(distribution, collect_base_dependencies(requirements, set())):
        for top_level in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (dependencies / top_level).exists():
                (dependencies / top_level).symlink_to(package.locate_file(top_level))
    requirement = new_project.read_bytes("requirements.txt").decode().strip()
    root = tmp_path_factory.mktemp("base_install")
    environment = Environment(root, new_project.root / requirement, dependencies)
    (environment.packages / "offline.py").write_text(OFFLINE_GUARD)
    (environment.packages / "offline.pth").write_text("import offline")
    return environment


def test_base_install_serves_an_export_without_torch_or_dvc(base_install, release, tmp_path):
    models = release / "models"
    output = base_install.run(
        "turnstate", "chat", models / "onepass-int8", input="A hotel in the north"
    )
    assert "hotel-area = north" in output
    assert "`train` extra" in base_install.run("turnstate", "chat", models / "onepass")
    assert "needs dvc" in base_install.run("turnstate", "init", tmp_path / "project")


def test_base_install_runs_the_base_model_offline(base_install, tmp_path):
    probe = "import sys; sys.audit('socket.connect')"
    assert base_install.run("python", "-c", probe) == "network access"
    text = "A table for four people at 7pm, please."
    expected_state = {"guests": "4", "time": "19:00"}
    program = (
        f"import turnstate; session = turnstate.load(schema={BOOKING_SCHEMA}).session();"
        f"session.update({text!r}); print(session.state, turnstate.__file__)"
    )
    assert base_install.run("python", "-c", program).startswith(
        f"{expected_state} {base_install.packages}"
    )
    schema = write_lines(tmp_path / "schema.json", [BOOKING_SCHEMA])
    chats = write_lines(tmp_path / "chats.jsonl", [{"id": "a", "turns": [{"user": text}]}])
    output = base_install.run("turnstate", "track", "--schema", schema, chats)
    assert json.loads(output)["turns"][0]["state"] == expected_state
    assert "guests = 4" in base_install.run("turnstate", "chat", "--schema", schema, input=text)
    base_install.run("turnstate", "label", chats, "--schema", schema, "--out", tmp_path / "a.xlsx")
    assert load_dialogues(tmp_path / "a.xlsx")[0].turns[0].state["guests"] == ("4",)


def test_no_expression_of_the_workflow_reaches_a_shell():
    jobs = yaml.safe_load(WORKFLOW.read_text())["jobs"].values()
    scripts = [step["run"] for job in jobs for step in job["steps"] if "run" in step]
    assert any(re.search("turnstate review", script) for script in scripts)
    assert not [script for script in scripts if "${{" in script]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_passes_actionlint():
    assert Project(ROOT).run("actionlint", str(WORKFLOW)) == ""
