"""The git refs in which DVC stores experiments."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from dvc.repo.experiments.refs import ExpRefInfo

from turnstate.study.git import find_repository_root, list_unignored_files, run_git, write_commit


def list_experiment_refs(directory: Path) -> list[str]:
    return run_git(directory, "for-each-ref", "--format=%(refname)", "refs/exps/??/**").split()


def save_experiment(directory: Path, name: str, output_paths: Collection[str]) -> None:
    """Store the tracked files and `output_paths` as an experiment, as `dvc exp save` would.

    That command rewrites dvc.lock once for each stage.
    """
    run_git(directory, "add", "--", *list_unignored_files(directory, "dvc.lock", *output_paths))
    run_git(directory, "add", "--update")
    baseline = run_git(directory, "rev-parse", "HEAD").strip()
    commit = write_commit(directory, f"Run experiment {name}", baseline)
    run_git(directory, "update-ref", str(ExpRefInfo(baseline, name)), commit)


def fetch_experiments(source: Path, target: Path) -> None:
    if refspecs := [f"+{ref}:{ref}" for ref in list_experiment_refs(source)]:
        repository = find_repository_root(source)
        run_git(target, "fetch", "--quiet", "--no-write-fetch-head", repository, *refspecs)


def update_experiment_files(directory: Path, experiment_names: Collection[str]) -> None:
    """Amend the named experiments so that they hold the current files of `directory`.

    `dvc exp apply` checks out an experiment's whole commit. Without this, it would revert
    results/ to its state before the experiment was recorded.
    """
    root = find_repository_root(directory)
    refs = [ref for ref in list_experiment_refs(root) if ref.split("/")[-1] in experiment_names]
    if not refs:
        return
    with TemporaryDirectory() as index_directory:

        def run_on_index(*arguments: str, stdin: str = "") -> str:
            return run_git(root, *arguments, stdin=stdin, index_file=Path(index_directory, "index"))

        paths = "".join(f"{name}\0" for name in list_unignored_files(root, directory.resolve()))
        run_on_index("update-index", "--add", "-z", "--stdin", stdin=paths)
        entries = run_on_index("ls-files", "--stage", "-z")
        for ref in refs:
            run_on_index("read-tree", ref)
            run_on_index("update-index", "-z", "--index-info", stdin=entries)
            # Only the commit's first line, its tree, changes.
            metadata = run_git(root, "cat-file", "commit", ref).partition("\n")[2]
            text = f"tree {run_on_index('write-tree')}{metadata}"
            commit = run_git(root, "hash-object", "-w", "-tcommit", "--stdin", stdin=text)
            run_git(root, "update-ref", ref, commit.strip())
