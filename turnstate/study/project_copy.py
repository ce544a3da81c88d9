"""Running the pipeline in a temporary copy of the project."""

import io
import os
import re
import subprocess
import sys
import tarfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from dvc.config import Config
from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.utils.serialize import modify_yaml

from turnstate.errors import InputError
from turnstate.io.paths import PROJECT_ROOT_VARIABLE
from turnstate.study import reproduce
from turnstate.study.archives import ProjectArchive
from turnstate.study.git import run_git
from turnstate.study.overrides import FlatParams, apply_overrides

# Logs can quote the corpus, and git ignores data/.
LOG_DIRECTORY = Path("data/logs")
_FAILURE_LINE_COUNT = 6
_STAGE_START = re.compile(r"Running stage '(.+)':")

ReportProgress = Callable[[str], None]


class LocalProject(NamedTuple):
    """The user's project on this machine, whose DVC cache and remotes the copies share."""

    root: Path
    cache_directory: Path
    remotes: dict[str, Any]

    @classmethod
    def find(cls) -> "LocalProject":
        try:
            with Repo() as repo:
                cache_directory = Path(repo.cache.local_cache_dir)
                return cls(Path(repo.root_dir), cache_directory, repo.config["remote"])
        except DvcException as error:
            raise InputError(f"this command needs a DVC project: {error}") from None


@dataclass
class ProjectCopy:
    root: Path
    environment: dict[str, str]

    def run_pipeline(
        self,
        overrides: FlatParams,
        log_path: Path,
        report_progress: ReportProgress,
        *dvc_arguments: str,
    ) -> None:
        """Report each stage as it starts. On failure, raise the last lines of the log."""
        run_git(self.root, "checkout", "HEAD", "--", "params.yaml")
        with modify_yaml(self.root / "params.yaml") as params:
            apply_overrides(params, overrides)
        log_path.parent.mkdir(parents=True, exist_ok=True)
        last_lines: deque[str] = deque(maxlen=_FAILURE_LINE_COUNT)
        with (
            log_path.open("w", encoding="utf-8", buffering=1) as log,
            subprocess.Popen(
                # -P keeps the modules beside the script off sys.path.
                [sys.executable, "-P", reproduce.__file__, *dvc_arguments],
                cwd=self.root,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            ) as process,
        ):
            for line in process.stdout or ():
                log.write(line)
                last_lines.extend(filter(None, [line.rstrip()]))
                if stage := _STAGE_START.match(line):
                    report_progress(f"running {stage[1]}")
        if process.returncode == reproduce.INTERRUPTED_STATUS:
            raise KeyboardInterrupt
        if process.returncode:
            raise InputError(
                "\n".join([f"the pipeline exited with status {process.returncode}:", *last_lines])
            )


@contextmanager
def extract_project(
    archive: ProjectArchive, thread_count: int, local_project: LocalProject | None
) -> Iterator[ProjectCopy]:
    environment = {"OMP_NUM_THREADS": str(thread_count), **os.environ, "PYTHONUNBUFFERED": "1"}
    # DVC starts each stage as `python`, which must be this environment's.
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with TemporaryDirectory(prefix="turnstate-", ignore_cleanup_errors=True) as directory:
        with tarfile.open(fileobj=io.BytesIO(archive.content)) as tar:
            # Python before 3.11.4 has no extraction filters. ArchiveBuilder wrote every member.
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(directory)
        root = Path(directory, archive.prefix)
        if local_project:
            # Checkpoints then outlive the copy, so an interrupted training resumes.
            environment[PROJECT_ROOT_VARIABLE] = str(local_project.root)
            with Config(str(root / ".dvc")).edit("local") as config:
                config["cache"]["dir"] = str(local_project.cache_directory)
                config["remote"].update(local_project.remotes)
        yield ProjectCopy(root, environment)
