"""Every call of git."""

import os
import subprocess
import time
from pathlib import Path

from turnstate.errors import InputError

# What determines a result, besides the params.
SOURCE_PATHS = ("turnstate", "stages", "trackers", "corpora", "dvc.yaml")


def run_git(
    directory: Path, *arguments: str | Path, stdin: str = "", index_file: Path | None = None
) -> str:
    """Return the output. `index_file` replaces the repository's index, which stays untouched."""
    process = subprocess.run(
        ["git", *arguments],
        cwd=directory,
        env=os.environ | ({"GIT_INDEX_FILE": str(index_file)} if index_file else {}),
        input=stdin.encode(errors="surrogateescape"),
        capture_output=True,
    )
    if process.returncode:
        raise InputError(f"git {arguments[0]}: {process.stderr.decode(errors='replace').strip()}")
    return process.stdout.decode(errors="surrogateescape")


def list_git_paths(directory: Path, command: str, *arguments: str | Path) -> list[str]:
    """Run a git command that prints paths, and return them unquoted."""
    return run_git(directory, command, "-z", *arguments).split("\0")[:-1]


def list_unignored_files(directory: Path, *paths: str | Path) -> list[str]:
    """Return the existing files that `git add --all` would commit."""
    names = list_git_paths(directory, "ls-files", "-co", "--exclude-standard", "--", *paths)
    return [name for name in names if (directory / name).is_file()]


def write_commit(directory: Path, message: str, parent: str | None = None) -> str:
    """Commit the index without moving HEAD, and return the commit's hash.

    Unlike `git commit`, this needs no identity, and runs no hook or signing program.
    """
    identity = f"Turnstate <turnstate@localhost> {int(time.time())} +0000"
    lines = [f"tree {run_git(directory, 'write-tree').strip()}"]
    lines += [f"parent {parent}"] if parent else []
    text = "\n".join([*lines, f"author {identity}", f"committer {identity}", "", message, ""])
    return run_git(directory, "hash-object", "-w", "-tcommit", "--stdin", stdin=text).strip()


def find_repository_root(directory: Path) -> Path:
    return Path(run_git(directory, "rev-parse", "--show-toplevel").strip())
