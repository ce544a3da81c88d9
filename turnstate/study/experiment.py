"""Reading a finished DVC experiment, commit or workspace."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.scm import resolve_rev

from turnstate import installation
from turnstate.errors import InputError, format_names
from turnstate.study.git import SOURCE_PATHS, list_git_paths
from turnstate.study.lock import find_lock_errors, find_revision_errors, find_workspace_errors
from turnstate.study.overrides import (
    FlatParams,
    flatten_params,
    parse_params,
    read_committed_params,
)


class UnfinishedRunError(InputError):
    """The recorded outputs are not those of the run's code and params."""


def resolve_revision(root: Path, name: str) -> str:
    """Return the commit of a branch, tag, commit or DVC experiment."""
    try:
        with Repo(str(root)) as repo:
            return str(resolve_rev(repo.scm, name))
    except DvcException as error:
        raise InputError(f"cannot read {name!r}: {error}") from None


class Experiment:
    """A finished run. `name=None` selects the workspace of the project that holds `directory`."""

    def __init__(
        self, name: str | None, directory: Path = Path(), check_files: bool = True
    ) -> None:
        """`check_files=False` skips hashing, for a copy in which the pipeline has just finished."""
        self._title = repr(name) if name else "the workspace"
        self.revision = revision = resolve_revision(directory, name) if name else None
        try:
            repo = Repo(str(directory))
            self.root = Path(repo.root_dir)
            baseline = revision and repo.experiments.get_baseline(revision)
            self.commit: str = baseline or revision or repo.scm.get_rev()
            # The name of the DVC experiment, if this is one.
            self.name: str = (
                baseline and repo.experiments.get_exact_name([revision])[revision]
            ) or ""
            if revision:
                # Unlike `Repo(rev=…)`, this also finds a project in a subdirectory. The context
                # stays open for as long as this object reads from it.
                self._revision_context = ExitStack()
                self._revision_context.enter_context(repo.switch(revision))
            find_file_errors = find_revision_errors if revision else find_workspace_errors
            errors = list(find_file_errors(repo)) if check_files else []
            self.metric_paths = [out.def_path for out in repo.index.metrics]
            self.uncached_outputs = [out.fs_path for out in repo.index.outs if not out.use_cache]
            self._files = repo.dvcfs.fs
        except DvcException as error:
            raise InputError(f"cannot read {self._title}: {error}") from None
        self.params = parse_params(self.read("params.yaml"), "params.yaml")
        self.lock = parse_params(self.read("dvc.lock"), "dvc.lock")
        errors = [*find_lock_errors(self.lock, self.params), *errors]
        if not name and self._has_other_installation():
            errors.append("another version of Turnstate is installed")
        if errors:
            raise UnfinishedRunError(
                f"{self._title} is not a finished run; its last run failed or is stale: "
                f"{format_names(errors, 3)}"
            )

    def _has_other_installation(self) -> bool:
        path = installation.FINGERPRINT_FILE
        return (
            "installed" in self.lock["stages"]
            and self.has_file(path)
            and self.read_json(path) != installation.fingerprint_installation()
        )

    def require_committed_code(self) -> None:
        """Refuse a run that checking out `commit` and applying its overrides would not repeat."""
        corpus = f"corpora/{self.params['data']['corpus']}"
        paths = [corpus if path == "corpora" else path for path in SOURCE_PATHS]
        revisions = filter(None, [self.commit, self.revision])
        edited = list_git_paths(
            self.root, "diff", "--name-only", "--relative", *revisions, "--", *paths
        )
        # `dvc exp run --temp -C` copies untracked files of the corpus without committing them.
        untracked_paths = [corpus] if self.revision else paths
        edited += list_git_paths(
            self.root, "ls-files", "-o", "--exclude-standard", *untracked_paths
        )
        if edited:
            raise InputError(
                f"{self._title} ran with uncommitted changes to "
                f"{format_names(dict.fromkeys(edited), 3)}; commit them and run it again (DVC "
                "restores the finished stages)"
            )

    def has_file(self, path: str) -> bool:
        return bool(self._files.isfile(f"/{path}"))

    def read(self, path: str) -> bytes:
        try:
            with self._files.open(f"/{path}") as file:
                return bytes(file.read())
        except (OSError, DvcException):
            raise InputError(
                f"{self._title} has no {path} here; run or `dvc pull` it first"
            ) from None

    def read_json(self, path: str) -> Any:
        return json.loads(self.read(path))

    def read_training_reports(self) -> list[Any]:
        """Return the report of each training stage that the tracker used."""
        paths = sorted(self._files.glob("/data/reports/*.json"))
        return list(filter(None, (self.read_json(path.lstrip("/")) for path in paths)))

    def get_overrides(self) -> FlatParams:
        """Return the params that differ from those of `commit`."""
        committed = flatten_params(read_committed_params(self.root, self.commit))
        params = flatten_params(self.params)
        return {key: value for key, value in params.items() if committed.get(key, ...) != value}
