"""Running a checkout of Turnstate in a child process, for benchmarks that compare two."""

import os
import resource
import subprocess
import sys
from pathlib import Path

from dvc.utils.serialize import modify_yaml

from turnstate.study.git import run_git
from turnstate.study.overrides import FlatParams, apply_overrides

# Importing `turnstate` sets the last two, and a child must not inherit them from this checkout.
_EXCLUDED_VARIABLES = (
    "PYTHONDONTWRITEBYTECODE",
    "PYTHONPATH",
    "OMP_NUM_THREADS",
    "GOMP_SPINCOUNT",
    "KMP_BLOCKTIME",
)


def clone_checkout(checkout: Path, project: Path, overrides: FlatParams) -> Path:
    """Clone the checkout's last commit to `project`, and edit its params."""
    run_git(checkout, "clone", "--quiet", ".", project)
    set_params(project, overrides)
    return project


def run_python(project: Path, *arguments: str, **variables: str) -> None:
    """Run Python in `project`, with the default settings apart from `variables`."""
    environment = {name: os.environ[name] for name in os.environ if name not in _EXCLUDED_VARIABLES}
    # DVC starts each stage as `python`, which must be this environment's.
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    process = subprocess.run(
        [sys.executable, *arguments],
        cwd=project,
        env=environment | variables,
        capture_output=True,
        text=True,
    )
    if process.returncode:
        sys.exit(process.stdout + process.stderr)


def measure_cpu_seconds(project: Path, *arguments: str) -> float:
    """Run Python on one thread, and return the CPU time of its process tree."""
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    run_python(project, *arguments, OMP_NUM_THREADS="1")
    end = resource.getrusage(resource.RUSAGE_CHILDREN)
    return end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime


def set_params(project: Path, overrides: FlatParams) -> None:
    with modify_yaml(project / "params.yaml") as params:
        apply_overrides(params, overrides)
