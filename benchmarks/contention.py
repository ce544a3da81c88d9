"""The time of two trainings on the same two cores, against one alone, for each checkout.

Each job is Hi-DST's `slot_action` stage on the demo, with the default thread settings. Run it on an
idle Linux machine, because it measures wall-clock time.
"""

import argparse
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import clone_checkout, run_python
from turnstate.cli.printing import print_table
from turnstate.io.json_files import read_json

_COMPONENT = "slot_action"
_EVALUATION_EXAMPLE_COUNT = 16


def prepare_projects(checkout: Path, directory: Path, step_count: int) -> list[Path]:
    overrides = {f"train.{_COMPONENT}.max_steps": step_count, f"train.{_COMPONENT}.evaluations": 1}
    project = clone_checkout(checkout, directory / "first", overrides)
    for stage in ("validate", "code", "download", "normalize", "start", "labels"):
        run_python(project, "-m", f"stages.{stage}")
    for path in project.glob("data/labels/**/*.jsonl"):
        if path.stem != "train":
            lines = path.read_bytes().splitlines(keepends=True)
            path.write_bytes(b"".join(lines[:_EVALUATION_EXAMPLE_COUNT]))
    return [project, shutil.copytree(project, directory / "second")]


def measure_jobs(projects: list[Path]) -> tuple[float, float]:
    """Return the wall-clock seconds of the slowest training loop, and of the whole stages."""

    def train(project: Path) -> float:
        run_python(project, "-m", "stages.train", _COMPONENT)
        return float(read_json(project / f"data/reports/{_COMPONENT}.json")["seconds"])

    start_time = time.perf_counter()
    with ThreadPoolExecutor(len(projects)) as pool:
        loop_seconds = max(pool.map(train, projects))
    return loop_seconds, time.perf_counter() - start_time


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path, nargs="+")
    parser.add_argument("--steps", type=int, default=40)
    options = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    rows: list[list[object]] = [["checkout", "seconds in", "alone", "two jobs", "ratio"]]
    for checkout in options.checkouts:
        with TemporaryDirectory() as directory:
            projects = prepare_projects(checkout, Path(directory), options.steps)
            alone, together = measure_jobs(projects[:1]), measure_jobs(projects)
        for label, first, second in zip(("the loop", "the stage"), alone, together, strict=True):
            rows.append([checkout, label, f"{first:.0f}", f"{second:.0f}", f"{second / first:.1f}"])
    print_table(rows)
