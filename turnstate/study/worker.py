"""Running the cells of a study that share one training."""

from collections.abc import Sequence
from typing import NamedTuple

from turnstate import installation
from turnstate.errors import InputError
from turnstate.io.hashing import compute_fingerprint
from turnstate.study.archives import ProjectArchive
from turnstate.study.experiment import Experiment
from turnstate.study.experiment_refs import fetch_experiments, save_experiment
from turnstate.study.plan import Cell, format_cell
from turnstate.study.project_copy import (
    LOG_DIRECTORY,
    LocalProject,
    ProjectCopy,
    ReportProgress,
    extract_project,
)
from turnstate.study.records import RunRecord, build_run_record


class CellOutcome(NamedTuple):
    cell: Cell
    record: RunRecord | None = None
    error: str = ""
    # The log's file name and content. A remote worker's copy of it is deleted.
    log: tuple[str, bytes] | None = None


def run_training(
    archive: ProjectArchive,
    cells: Sequence[Cell],
    thread_count: int,
    report_progress: ReportProgress,
    local_project: LocalProject | None = None,
) -> list[CellOutcome]:
    if archive.installed and archive.installed != installation.fingerprint_installation():
        error = "the worker has another version of Turnstate installed"
        return [CellOutcome(cell, error=error) for cell in cells]
    with extract_project(archive, thread_count, local_project) as copy:
        outcomes = [
            _run_cell(copy, cell, archive, report_progress, local_project) for cell in cells
        ]
        if local_project:
            fetch_experiments(copy.root, local_project.root)
    return outcomes


def _run_cell(
    copy: ProjectCopy,
    cell: Cell,
    archive: ProjectArchive,
    report_progress: ReportProgress,
    local_project: LocalProject | None,
) -> CellOutcome:
    name = f"study-{compute_fingerprint([archive.fingerprint, cell])[:8]}"
    log_path = (local_project or copy).root / LOG_DIRECTORY / f"{name}.log"
    report_progress(f"{name}: starting {format_cell(cell)}")
    try:
        copy.run_pipeline(cell, log_path, lambda line: report_progress(f"{name}: {line}"))
        experiment = Experiment(None, copy.root, check_files=False)
        record = build_run_record(experiment)
        save_experiment(copy.root, name, experiment.uncached_outputs)
        record.row.update(experiment=name, fingerprint=archive.fingerprint)
        outcome = CellOutcome(cell, record)
    except InputError as error:
        outcome = CellOutcome(cell, error=str(error))
    return outcome._replace(log=(log_path.name, log_path.read_bytes()))
