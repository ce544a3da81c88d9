"""Adding a tracker: as a built-in directory, and as an installed package."""

import shutil
import sys

import pytest
from builders import ROOT
from project import Project

import turnstate
from turnstate.errors import InputError
from turnstate.trackers import registry

SPEC = """\
from turnstate.trackers.keywords.tracker import Params
from turnstate.trackers.registry import TrackerSpec

SPEC = TrackerSpec(
    train="turnstate.trackers.keywords.tracker:train",
    load="turnstate.trackers.keywords.tracker:load",
    params=Params,
    uses_torch=False,
)
"""


@pytest.mark.slow
def test_a_new_built_in_tracker_is_one_directory_and_trains_without_torch(tmp_path):
    project = Project.create(tmp_path / "project", "unused", "keywords")
    directory = project.root / "turnstate/trackers/keywords"
    directory.mkdir()
    (directory / "__init__.py").touch()
    (directory / "spec.py").write_text(SPEC)
    shutil.copy(ROOT / "docs/examples/keywords.py", directory / "tracker.py")
    (project.root / "torch.py").write_text("raise ImportError('torch was imported')")
    project.run_dvc("repro", "predict")
    default_model = project.read_json("models/tracker/keywords.json")
    project.run_dvc("exp", "run", "-S", "+train.keywords.min_count=100", "package")
    assert 0 < len(project.read_json("models/tracker/keywords.json")) < len(default_model)


def test_a_model_of_an_installed_tracker_loads_from_any_directory(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=r"unknown tracker 'keywords'.*trackers/NAME\.py"):
        turnstate.load(release / "models/keywords")

    site = tmp_path / "site-packages"
    metadata = site / "keyword_tracker-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: keyword-tracker\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[turnstate.trackers]\nkeywords = keyword_tracker\n")
    shutil.copy(release / "keywords.py", site / "keyword_tracker.py")
    monkeypatch.syspath_prepend(site)
    monkeypatch.delitem(sys.modules, "keyword_tracker", raising=False)
    session = turnstate.load(release / "models/keywords").session()
    assert session.update("in the north").state == {"hotel-area": "north"}
    assert registry.is_installed_tracker("keywords")
    assert not registry.is_installed_tracker("hidst")
    assert "keyword_tracker.py" in registry.fingerprint_code("keywords", "training")
    assert not registry.get_spec("keywords").uses_torch
    (tmp_path / "trackers").mkdir()
    (tmp_path / "trackers/keywords.py").touch()
    assert not registry.is_installed_tracker("keywords")
