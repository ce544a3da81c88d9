"""The source files that a module can import, found without executing it."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from turnstate.errors import InputError


def find_source_files(modules: Iterable[str], roots: Mapping[str, Path]) -> dict[str, Path]:
    """Return the transitive imports of `modules`, keyed by relative path.

    `roots` maps each top-level package to follow to the directory that contains it.
    """
    source_files: dict[str, Path] = {}
    pending_modules = list(modules)
    is_file = cache(Path.is_file)
    while pending_modules:
        for name, path in _iter_module_paths(pending_modules.pop(), roots):
            if name not in source_files and is_file(path):
                source_files[name] = path
                pending_modules.extend(list_imports(name, path))
    return dict(sorted(source_files.items()))


def list_imports(relative_path: str, path: Path) -> tuple[str, ...]:
    """Return the dotted names that one file imports at run time, inside functions too."""
    return _parse_imports(relative_path, path, path.read_bytes())


# A stage visits most files once per phase.
@cache
def _parse_imports(relative_path: str, path: Path, source: bytes) -> tuple[str, ...]:
    try:
        return tuple(_iter_imports(ast.parse(source, path).body, relative_path))
    except SyntaxError as error:
        raise InputError(f"{error.filename}, line {error.lineno}: {error.msg}") from None


def _iter_module_paths(module: str, roots: Mapping[str, Path]) -> Iterator[tuple[str, Path]]:
    """Yield the files that importing `module` would execute if they exist."""
    parts = module.split(".")
    for depth in range(1, len(parts) + 1) if parts[0] in roots else ():
        stem = "/".join(parts[:depth])
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            yield name, roots[parts[0]] / name


def _iter_imports(nodes: Iterable[ast.AST], relative_path: str) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = relative_path.split("/")[: -node.level] if node.level else []
            base = [*package, *filter(None, [node.module])]
            yield from (".".join([*base, alias.name]) for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            # Most nodes are expressions, which cannot contain an import.
            children = (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr))
            yield from _iter_imports(children, relative_path)
