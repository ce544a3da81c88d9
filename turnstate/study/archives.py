"""All that a run needs, as one archive: a commit, and the inputs that git lacks."""

import io
import shutil
import tarfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from turnstate import installation
from turnstate.io.hashing import compute_fingerprint, list_files_under
from turnstate.study.git import (
    SOURCE_PATHS,
    find_repository_root,
    list_git_paths,
    list_unignored_files,
    run_git,
    write_commit,
)
from turnstate.study.overrides import (
    FlatParams,
    flatten_params,
    read_committed_params,
    select_effective_params,
)


class ProjectArchive(NamedTuple):
    content: bytes
    # The project's directory within its git repository.
    prefix: str
    # The fingerprint of the installed Turnstate, unless the project has its own copy of the code.
    installed: dict[str, str] | None
    # It changes with anything that determines a result, apart from overrides.
    fingerprint: str


class ArchiveBuilder:
    """Archives `commit` of the project at `root` or, if it is None, the workspace."""

    def __init__(self, root: Path, commit: str | None, empty_directory: Path) -> None:
        self._root = root
        self._clone = empty_directory
        run_git(self._clone, "init", "--quiet")
        self._prefix = self._check_out_commit(commit) if commit else self._commit_workspace()
        project = self._clone / self._prefix
        has_code = (project / "turnstate").is_dir()
        self._installed = None if has_code else installation.fingerprint_installation()
        self._tree = run_git(project, "ls-tree", "HEAD", "--", *SOURCE_PATHS, "params.yaml")
        self._tracked_files = {root / name for name in list_git_paths(root, "ls-files")}
        self.params = flatten_params(read_committed_params(project, "HEAD"))
        self._build_cached = cache(self._build_with_inputs)

    def _check_out_commit(self, commit: str) -> str:
        source = find_repository_root(self._root).as_uri()
        # Compressing a pack that stays on this machine would take most of the time.
        upload_pack = "--upload-pack=git -c pack.compression=0 -c pack.window=0 upload-pack"
        run_git(self._clone, "fetch", "--quiet", "--depth=1", upload_pack, source, commit)
        run_git(self._clone, "checkout", "--quiet", "-B", "snapshot", "FETCH_HEAD")
        return run_git(self._root, "rev-parse", "--show-prefix").strip()

    def _commit_workspace(self) -> str:
        for name in list_unignored_files(self._root):
            (self._clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self._root / name, self._clone / name)
        run_git(self._clone, "add", "--all", "--force")
        run_git(self._clone, "update-ref", "HEAD", write_commit(self._clone, "Snapshot"))
        return ""

    def build(self, overrides: FlatParams) -> ProjectArchive:
        """Include the untracked files that the params name: the corpus, models and vectors."""
        params = select_effective_params(self.params | overrides)
        paths = {Path("corpora", str(params.get("data.corpus")))} | {
            Path(value)
            for key, value in params.items()
            if key.startswith("train.") and value and isinstance(value, str)
        }
        return self._build_cached(tuple(sorted(p for p in paths if (self._root / p).exists())))

    def _build_with_inputs(self, inputs: tuple[Path, ...]) -> ProjectArchive:
        untracked_files = []
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w", dereference=True) as archive:
            archive.add(self._clone, ".")
            for path in inputs:
                source = self._root / path
                for file in list_files_under(source):
                    name = Path(self._prefix, path, file.relative_to(source))
                    is_inside = not name.is_absolute() and ".." not in name.parts
                    # A tracked file that the commit lacks belongs to a later commit.
                    if is_inside and ((self._clone / name).exists() or file in self._tracked_files):
                        continue
                    untracked_files.append(file)
                    if is_inside:
                        archive.add(file, name.as_posix())
        fingerprint = compute_fingerprint([self._tree, self._installed], untracked_files)
        return ProjectArchive(buffer.getvalue(), self._prefix, self._installed, fingerprint[:12])
