"""CPU time of the pipeline's overhead under two checkouts of Turnstate, on `woz2`.

The study and the rerun use the keyword tracker of docs/examples, which trains and predicts at once.
The two sides alternate, so that a change in the machine's load affects both.
"""

import argparse
import shutil
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.processes import clone_checkout, measure_cpu_seconds, set_params
from turnstate.cli.printing import print_table
from turnstate.study.git import run_git

_TURNSTATE = ("-c", "from turnstate.cli.main import main; main()")
_STUDY = "title: Overhead\nseeds: {seeds}\ngrids: [{{tracker: keywords}}]\n"
# Each rerun changes the rule. The first run has `exact`.
_MATCH_RULES = ("variants", "lenient")


def create_project(checkout: Path, project: Path) -> Path:
    """Clone the checkout's last commit, and commit a finished run of the keyword tracker."""
    overrides = {"tracker": "keywords", "data.corpus": "woz2", "train.keywords.min_count": 1}
    clone_checkout(checkout, project, overrides)
    shutil.copy(project / "docs/examples/keywords.py", project / "trackers")
    measure_cpu_seconds(project, "-m", "dvc", "repro")
    run_git(project, "add", "--all")
    identity = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@localhost")
    run_git(project, *identity, "commit", "--message=Run the keyword tracker")
    return project


def measure_study_cell(project: Path, cell_count: int) -> float:
    """Return a study's time divided by its cells. Each has a new seed, so training runs again."""
    seeds = list(range(1, cell_count + 1))
    (project / "study.yaml").write_text(_STUDY.format(seeds=seeds))
    return measure_cpu_seconds(project, *_TURNSTATE, "study", "study.yaml") / cell_count


def measure_rerun(project: Path, repetition: int) -> float:
    shutil.rmtree(project / ".dvc/cache/runs")
    set_params(project, {"metrics.match": _MATCH_RULES[repetition % 2]})
    return measure_cpu_seconds(project, "-m", "dvc", "repro")


def measure_trial(project: Path) -> float:
    """Train onepass for 60 steps, and score dev alone if the checkout can."""
    overrides = {"tracker": "onepass", "train.onepass.max_steps": 60, "train.seed": 0}
    if "dev_only" in (project / "params.yaml").read_text():
        overrides["predict.dev_only"] = True
    set_params(project, overrides)
    return measure_cpu_seconds(project, "-m", "dvc", "repro")


def format_comparison(seconds: Iterable[float]) -> list[str]:
    before, after = seconds
    return [f"{before:.1f}", f"{after:.1f}", f"{after / before:.2f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for side in ("before", "after"):
        parser.add_argument(f"--{side}", type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--cells", type=int, default=4, help="the size of the study")
    parser.add_argument("--reruns", type=int, default=5)
    parser.add_argument("--trial", action="store_true", help="also time a 60-step trial, once")
    options = parser.parse_args()
    with TemporaryDirectory() as directory:
        projects = [
            create_project(vars(options)[side], Path(directory, side))
            for side in ("before", "after")
        ]
        # The study comes first, because a rerun deletes the run cache.
        cell_seconds = [measure_study_cell(project, options.cells) for project in projects]
        reruns = [[measure_rerun(p, index) for p in projects] for index in range(options.reruns)]
        rows = [
            ["median CPU seconds", "before", "after", "ratio"],
            ["study cell", *format_comparison(cell_seconds)],
            ["rerun", *format_comparison(map(median, zip(*reruns, strict=True)))],
        ]
        if options.trial:
            rows.append(["trial", *format_comparison(map(measure_trial, projects))])
    print_table(rows)
