"""One study, from its file to its rows, tables and plot."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from turnstate.errors import InputError
from turnstate.io.json_files import write_text
from turnstate.study import pools, tables
from turnstate.study.aggregation import aggregate_results, index_latest_runs, select_runs
from turnstate.study.archives import ArchiveBuilder
from turnstate.study.experiment import resolve_revision
from turnstate.study.git import SOURCE_PATHS, run_git
from turnstate.study.overrides import read_committed_params
from turnstate.study.plan import Plan, format_cell
from turnstate.study.project_copy import LOG_DIRECTORY, LocalProject, ReportProgress
from turnstate.study.records import RESULTS, Row
from turnstate.study.results import RUNS, add_run, copy_results_to_experiments, read_runs


class Study:
    def __init__(
        self, path: Path, revision: str, metrics: Sequence[str], report_progress: ReportProgress
    ) -> None:
        self._project = LocalProject.find()
        self._root = self._project.root
        if not self._root.samefile("."):
            raise InputError(f"run a study from the project's root directory, {self._root}")
        self._report_progress = report_progress
        self._commit = resolve_revision(self._root, revision)
        self._plan = Plan(path, read_committed_params(self._root, self._commit), metrics)

    def list_pending_trainings(self, keep_older: bool) -> pools.Trainings:
        """A cell is finished if it has a row from the same code, params and data."""
        plan, root = self._plan, self._root
        if run_git(root, "diff", "--name-only", self._commit, "--", *SOURCE_PATHS, "params.yaml"):
            self._report_progress(
                f"note: the study runs commit {self._commit[:7]}, without your workspace's changes"
            )
        for setting in plan.settings:
            plan.validate_cell(setting)
        latest_runs = index_latest_runs(read_runs(root))
        trainings, cells = [], list(plan.iter_cells())
        with TemporaryDirectory() as directory:
            builder = ArchiveBuilder(root, self._commit, Path(directory))
            for group in plan.group_by_training(cells):
                archive = builder.build(group[0])
                pending_cells = [
                    cell
                    for cell in group
                    if not (row := latest_runs.get(plan.get_key(cell)))
                    or not (keep_older or row.get("fingerprint") == archive.fingerprint)
                ]
                if pending_cells:
                    trainings.append((archive, pending_cells))
        finished_count = len(cells) - sum(len(pending) for _, pending in trainings)
        self._report_progress(
            f"cells: {len(cells)}, finished: {finished_count}, trainings to do: {len(trainings)}"
        )
        return trainings

    def run_trainings(
        self, trainings: pools.Trainings, job_count: int, ray_address: str | None
    ) -> int:
        """Return the number of cells that failed."""
        if ray_address and trainings:
            outcomes = pools.run_on_ray(trainings, job_count, ray_address)
        else:
            outcomes = pools.run_locally(trainings, job_count, self._project, self._report_progress)
        failure_count, cell_count = 0, sum(len(cells) for _, cells in trainings)
        for number, (cell, record, error, log) in enumerate(outcomes, 1):
            status = "failed"
            if record:
                add_run(self._root, record)
                status = f"dev JGA {record.row['dev_jga']}, test JGA {record.row['test_jga']}"
            failure_count += record is None
            if log:
                log_name, log_content = log
                LOG_DIRECTORY.mkdir(parents=True, exist_ok=True)
                (LOG_DIRECTORY / log_name).write_bytes(log_content)
                status += f" (log: {LOG_DIRECTORY / log_name})"
            self._report_progress(f"[{number}/{cell_count}] {format_cell(cell)}: {status}")
            for line in error.splitlines():
                self._report_progress(f"    {line}")
        return failure_count

    def write_tables(self) -> list[Path]:
        plan, rows = self._plan, read_runs(self._root)
        results = aggregate_results(plan, rows, self._root)
        if not results["runs"].all() and (hint := self._suggest_revision(rows)):
            if not results["runs"].any():
                raise InputError(f"no table was written: {hint}")
            self._report_progress(f"note: {hint}")
        paths = {
            suffix: RESULTS / "studies" / f"{plan.path.stem}.{suffix}"
            for suffix in ("md", "csv", "tex", "svg")
        }
        plot = plan.file.plot if results["seeds"].any() else None
        plot_name = paths["svg"].name if plot else None
        write_text(paths["md"], tables.render_markdown(plan, results, plot_name))
        write_text(paths["csv"], tables.render_csv(results))
        write_text(paths["tex"], tables.render_latex(plan, results))
        if plot:
            # Importing matplotlib takes a second.
            from turnstate.study.plots import draw_plot

            draw_plot(plan, plot, results, paths["svg"])
        else:
            paths.pop("svg").unlink(missing_ok=True)
        if unknown_count := sum(not row.get("params") for row in rows):
            self._report_progress(
                f"note: {unknown_count} rows of {RUNS} are left out: they have no `params`, and "
                "this clone lacks their commit"
            )
        copy_results_to_experiments(self._root)
        return list(paths.values())

    def _suggest_revision(self, rows: Sequence[Row]) -> str | None:
        """Name the commit whose params select the most runs, if that is more than are selected."""
        root, path = self._root, self._plan.path
        # Only a commit that changed params.yaml can select other runs.
        commits = run_git(root, "log", "--format=%h", self._commit, "--", "params.yaml").split()
        run_counts = {}
        for commit in commits:
            # An earlier params.yaml may lack a key of the study.
            with suppress(InputError):
                plan = Plan(path, read_committed_params(root, commit))
                run_counts[commit] = sum(map(len, select_runs(plan, rows)))
        current_count = sum(map(len, select_runs(self._plan, rows)))
        best = max(run_counts, key=run_counts.__getitem__, default="")
        if run_counts.get(best, 0) <= current_count:
            return None
        return (
            f"{current_count} recorded runs have the params of commit {self._commit[:7]}, and "
            f"{run_counts[best]} have the earlier defaults of {best}. To tabulate those, run "
            f"`turnstate study {shlex.quote(str(path))} --tables --revision {best}`"
        )
