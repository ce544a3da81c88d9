"""The runs that a review compares: read from git, or run on this machine with several seeds."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from turnstate.errors import InputError
from turnstate.io.cpus import count_available_cpus
from turnstate.study.archives import ArchiveBuilder
from turnstate.study.experiment import Experiment, UnfinishedRunError
from turnstate.study.overrides import SEED_KEY, FlatParams, flatten_params
from turnstate.study.project_copy import (
    LOG_DIRECTORY,
    LocalProject,
    ProjectCopy,
    ReportProgress,
    extract_project,
)
from turnstate.study.verdict import Basis, RunSummary, Verdict
from turnstate.trackers.encoder_links import ENCODER_LINKS


class Side(NamedTuple):
    params: FlatParams
    runs: list[RunSummary]


def read_side(name: str | None) -> Side:
    try:
        experiment = Experiment(name)
    except UnfinishedRunError as error:
        raise InputError(
            f"{error}. Run `dvc repro` there, or pass --seeds to run both sides here"
        ) from None
    return Side(flatten_params(experiment.params), [RunSummary.read(experiment)])


def run_sides(
    project: LocalProject,
    commits: dict[str, str | None],
    seed_count: int,
    pull: bool,
    report_progress: ReportProgress,
) -> list[Side]:
    """Run each side from its own `train.seed` upwards. A commit of None is the workspace.

    The sides share the project's run cache, so a stage with equal inputs runs once.
    """

    def run_seed(label: str, copy: ProjectCopy, seed: int) -> RunSummary:
        log_path = project.root / LOG_DIRECTORY / f"review-{label}-seed-{seed}.log"
        try:
            if pull and not (copy.root / ENCODER_LINKS).exists():
                # With --pull, DVC would skip this stage, and leave data/encoders/ missing.
                copy.run_pipeline({}, log_path, lambda _: None, "validate")
            copy.run_pipeline(
                {SEED_KEY: seed},
                log_path,
                lambda line: report_progress(f"{label}, seed {seed}: {line}"),
                *["--pull"] * pull,
            )
        except InputError as error:
            raise InputError(f"{label}, seed {seed} failed (log: {log_path}): {error}") from None
        return RunSummary.read(Experiment(None, copy.root, check_files=False))

    with ExitStack() as stack:
        sides, copies = [], []
        for commit in commits.values():
            with TemporaryDirectory() as directory:
                builder = ArchiveBuilder(project.root, commit, Path(directory))
                archive = builder.build({})
            if not isinstance(builder.params.get(SEED_KEY), int):
                raise InputError(f"params.yaml: {SEED_KEY} should be an integer")
            copies.append(
                stack.enter_context(extract_project(archive, count_available_cpus(), project))
            )
            sides.append(Side(builder.params, []))
        for offset in range(seed_count):
            for label, copy, side in zip(commits, copies, sides, strict=True):
                side.runs.append(run_seed(label, copy, (side.params[SEED_KEY] + offset) % 2**32))
            verdict = Verdict(sides[0].runs, sides[1].runs)
            is_retrained = verdict.basis in (Basis.ONE_TRAINING, Basis.SEVERAL_SEEDS)
            if not (is_retrained and verdict.comparable_splits):
                break
    return sides
