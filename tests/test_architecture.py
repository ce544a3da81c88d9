"""What each stage and each part of a tracker may import, and what an edit therefore reruns."""

import re
import subprocess
import sys
from functools import cache

import pytest
import yaml
from builders import ROOT

from turnstate.params import COMPONENT_STAGES, LoopParams, read_params
from turnstate.trackers import registry
from turnstate.trackers.imports import find_source_files, list_imports

TRACKERS = registry.list_built_in_trackers()
STAGES = {
    name: stage.get("do", stage)
    for name, stage in yaml.safe_load((ROOT / "dvc.yaml").read_bytes())["stages"].items()
}
fingerprint_code = cache(registry.fingerprint_code)


@cache
def list_imported_files(module):
    files = find_source_files([module], {"turnstate": ROOT, "stages": ROOT})
    return set(files) - set(registry.UNTRACKED_FILES)


def depends_on(dependencies, file, tracker):
    for dependency in dependencies:
        if phase := re.fullmatch(r"data/code/(\w+)\.json", dependency):
            if file in fingerprint_code(tracker, phase[1]):
                return True
        elif f"{file}/".startswith(f"{dependency}/"):
            return True
    return False


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_every_file_that_it_imports(name):
    stage = STAGES[name]
    files = list_imported_files(re.search(r"stages\.\w+", stage["cmd"])[0])
    assert f"stages/{name.removesuffix('_single')}.py" in files
    assert [file for file in files if not depends_on(stage["deps"], file, "hidst")] == []


@pytest.mark.parametrize("tracker", TRACKERS)
def test_the_code_stage_depends_on_every_file_that_it_fingerprints(tracker):
    files = [
        f for phase in ("labels", "training", "tracking") for f in fingerprint_code(tracker, phase)
    ]
    assert [file for file in files if not depends_on(STAGES["code"]["deps"], file, tracker)] == []


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("turnstate/cli/main.py", []),
        ("turnstate/trackers/onepass/model/network.py", []),
        ("turnstate/scoring/metrics.py", ["components", "metrics"]),
        ("turnstate/trackers/hidst/decoding.py", ["package", "predict", "evaluate"]),
        ("turnstate/trackers/base/session.py", ["package", "predict", "evaluate"]),
        ("turnstate/readers/tables/rows.py", ["normalize"]),
        ("turnstate/trackers/hidst/model/training.py", ["train", "train_single"]),
    ],
)
def test_an_edit_reruns_only_the_stages_that_it_affects(file, expected):
    assert (ROOT / file).is_file()
    rerun = [name for name, stage in STAGES.items() if depends_on(stage["deps"], file, "hidst")]
    assert [name for name in rerun if name not in ("validate", "code")] == expected


@pytest.mark.parametrize("tracker", TRACKERS)
def test_training_imports_no_inference_code_and_no_other_tracker(tracker):
    allowed = (
        rf"turnstate/trackers/(registry|imports|{tracker}/spec)\.py",
        rf"turnstate/trackers/({tracker}|baselines)/(__init__\.py|model/.*)",
        r"turnstate/(dialogue|io|nn|schemas|text|training|values)/.*",
        r"turnstate/(params|settings_file)\.py",
    )
    files = fingerprint_code(tracker, "training")
    assert f"turnstate/trackers/{tracker}/model/training.py" in files
    assert [file for file in files if not re.fullmatch("|".join(allowed), file)] == []


def test_no_stage_or_command_names_a_tracker():
    name = re.compile(rf"trackers\.({'|'.join(TRACKERS)})\b|[\"']({'|'.join(TRACKERS)})[\"']")
    paths = [*ROOT.glob("stages/*.py"), *ROOT.glob("turnstate/cli/**/*.py")]
    assert [path.name for path in paths if name.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("tracker", TRACKERS)
def test_params_yaml_shows_the_defaults_and_early_stopping_can_fire(tracker, monkeypatch):
    monkeypatch.chdir(ROOT)
    spec, sections = registry.get_spec(tracker), read_params().train.sections
    for name in spec.components or [tracker]:
        params = spec.params(**sections[name])
        assert spec.components or params == spec.params()
        # The first evaluation is always the best so far, and stopping at the last saves nothing.
        assert not isinstance(params, LoopParams) or params.patience <= params.evaluations - 2


def test_scoring_readers_decoding_and_stages_import_no_torch():
    modules = [
        *(f"stages.{path.stem}" for path in ROOT.glob("stages/[a-z]*.py")),
        *(f"turnstate.cli.{name}" for name in ("score", "check", "track", "report")),
        *(f"turnstate.trackers.{name}.spec" for name in TRACKERS),
        *(f"turnstate.trackers.{name}.tracker" for name in ("hidst", "onepass")),
        "turnstate.artifacts.onnx_runtime",
    ]
    command = [sys.executable, "-c", f"import sys, {', '.join(modules)}; print(*sys.modules)"]
    loaded = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert not {"torch", "transformers", "dvc"} & set(loaded.split())


def test_the_metrics_stage_imports_neither_pandas_nor_scikit_learn():
    """They take longer to import than a change of `metrics.match` takes to score."""
    files = list_imported_files("stages.metrics")
    packages = {m.partition(".")[0] for file in files for m in list_imports(file, ROOT / file)}
    assert "numpy" in packages
    assert not packages & {"pandas", "sklearn", "scipy"}


def test_a_dependency_on_generated_data_names_one_output_exactly():
    def list_paths(key):
        return {
            (path if isinstance(path, str) else next(iter(path))).replace("${item}", component)
            for stage in STAGES.values()
            for path in stage.get(key, ())
            for component in COMPONENT_STAGES
        }

    generated = {path for path in list_paths("deps") if path.startswith(("data/", "models/"))}
    encoder_links = {path for path in generated if path.startswith("data/encoders/")}
    assert generated - encoder_links <= list_paths("outs")
