"""`TrackerSpec`, lookup by name, and the fingerprint of a tracker's code.

Trackers are discovered rather than listed, so adding or editing one retrains no other.
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Literal

from turnstate.errors import InputError
from turnstate.io.hashing import hash_file
from turnstate.settings_file import Settings
from turnstate.trackers.imports import find_source_files, list_imports

PROJECT_PACKAGE = "trackers"
ENTRY_POINT_GROUP = "turnstate.trackers"
# Every stage imports these, and they cannot change a result.
UNTRACKED_FILES = (
    "turnstate/__init__.py",
    "turnstate/errors.py",
    "turnstate/pretrained/__init__.py",
    "turnstate/trackers/__init__.py",
    "stages/__init__.py",
)
_BUILT_IN_DIRECTORY = Path(__file__).parent

Phase = Literal["labels", "training", "tracking"]


@dataclass(frozen=True, kw_only=True)
class TrackerSpec:
    """Everything that the pipeline and the commands know about a tracker.

    Functions are named as `module:function` and imported on use. Each phase therefore imports,
    and depends on, only its part of the tracker.
    """

    # train(job) returns a function that fills the output directory.
    train: str
    # load(model_directory, granularity) returns a Tracker.
    load: str
    # Validates the tracker's section under `train`, or the section of each component.
    params: type[Settings] = Settings
    # The meaning of `train.granularity: null`.
    native_granularity: int = 1
    # The inference granularity, if it does not follow `train.granularity`.
    fixed_granularity: int | None = None
    # The `train@…` stages that it uses. With none, it trains in `train_single`.
    components: tuple[str, ...] = ()
    # write_labels(normalized_directory, labels_directory, granularities)
    write_labels: str | None = None
    # Files in the labels directory that prediction needs.
    label_files: tuple[str, ...] = ()
    # If unset, the model directory has no spellings.json, the table of training values.
    uses_spellings: bool = True
    # evaluate(model_directory, labels_directory, splits) returns scores by component and split.
    evaluate: str | None = None
    # export(model_directory, fp32_directory, int8_directory)
    export: str | None = None
    # Whether `load` takes `schema=`, and whether `train` reads `job.initial_model`.
    accepts_schema: bool = False
    accepts_initial_model: bool = False
    # If set, torch is imported and seeded before `train` is called.
    uses_torch: bool = True


def list_built_in_trackers() -> list[str]:
    return sorted(path.parent.name for path in _BUILT_IN_DIRECTORY.glob("*/spec.py"))


def list_project_trackers() -> list[str]:
    names = (path.stem for path in Path(PROJECT_PACKAGE).glob("[!_]*.py"))
    return sorted(filter(str.isidentifier, names))


def find_installed_trackers() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}


def list_trackers() -> list[str]:
    names = [*list_built_in_trackers(), *list_project_trackers(), *find_installed_trackers()]
    return list(dict.fromkeys(names))


def is_installed_tracker(name: str) -> bool:
    """Return whether `name` resolves to an installed package's entry point."""
    local_names = [*list_built_in_trackers(), *list_project_trackers()]
    return name not in local_names and name in find_installed_trackers()


def find_spec_module(name: str) -> str:
    """A built-in tracker takes precedence over the project's, and that over an installed one."""
    if name in list_built_in_trackers():
        return f"turnstate.trackers.{name}.spec"
    if name in list_project_trackers():
        return f"{PROJECT_PACKAGE}.{name}"
    if entry := find_installed_trackers().get(name):
        return entry.module
    raise InputError(
        f"unknown tracker {name!r}; available: {', '.join(list_trackers())}. A custom tracker "
        f"needs {PROJECT_PACKAGE}/NAME.py in the working directory, or its package installed"
    )


def get_spec(name: str) -> TrackerSpec:
    module_name = find_spec_module(name)
    # Unlike `python -m`, a console script does not search the working directory.
    if module_name.startswith(f"{PROJECT_PACKAGE}.") and sys.path[0] != str(Path.cwd()):
        sys.path.insert(0, str(Path.cwd()))
    # Parsing first reports a syntax error as an InputError.
    if not module_name.startswith("turnstate."):
        _find_tracker_files([module_name])
    module = import_module(module_name)
    return module.SPEC if hasattr(module, "SPEC") else _build_module_spec(module)


def _build_module_spec(module: ModuleType) -> TrackerSpec:
    """Describe a tracker that is one module with `train`, `load` and `NATIVE_GRANULARITY`."""
    for name in ("train", "load", "NATIVE_GRANULARITY"):
        if not hasattr(module, name):
            raise InputError(f"{module.__file__} defines neither `SPEC` nor `{name}`")
    imported_packages = {
        imported.partition(".")[0]
        for name, path in _find_tracker_files([module.__name__]).items()
        for imported in list_imports(name, path)
    }
    return TrackerSpec(
        train=f"{module.__name__}:train",
        load=f"{module.__name__}:load",
        params=vars(module).get("Params", Settings),
        native_granularity=module.NATIVE_GRANULARITY,
        uses_torch=bool(imported_packages & {"torch", "transformers"}),
    )


def format_trackers_with(capability: str) -> str:
    """List the built-in trackers whose spec sets the field `capability`, for error messages."""
    return ", ".join(name for name in list_built_in_trackers() if vars(get_spec(name))[capability])


def fingerprint_code(name: str, phase: Phase) -> dict[str, str]:
    """Return the checksum of each source file that the tracker can import in `phase`."""
    spec = get_spec(name)
    functions_by_phase: dict[Phase, list[str | None]] = {
        "labels": [spec.write_labels],
        "training": [spec.train],
        "tracking": [spec.load, spec.evaluate],
    }
    modules = [function.partition(":")[0] for function in functions_by_phase[phase] if function]
    source_files = _find_tracker_files([find_spec_module(name), *modules]) if modules else {}
    return {
        name: hash_file(path) for name, path in source_files.items() if name not in UNTRACKED_FILES
    }


def _find_tracker_files(modules: Iterable[str]) -> dict[str, Path]:
    roots = {"turnstate": _BUILT_IN_DIRECTORY.parents[1], PROJECT_PACKAGE: Path()}
    modules = list(modules)
    for package in {module.partition(".")[0] for module in modules} - set(roots):
        package_file = Path(str(import_module(package).__file__))
        roots[package] = package_file.parents[package_file.name == "__init__.py"]
    return find_source_files(modules, roots)
