"""Params as the dotted keys and typed values of `dvc exp run -S`."""

import json
from collections.abc import Iterator, Mapping, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from dvc.exceptions import DvcException
from dvc.utils.serialize import parse_yaml

from turnstate.errors import InputError
from turnstate.params import COMPONENT_STAGES
from turnstate.study.git import run_git
from turnstate.trackers.registry import get_spec

FlatParams = dict[str, Any]
"""Values by dotted key."""

SEED_KEY = "train.seed"
DEV_ONLY_KEY = "predict.dev_only"


def parse_params(content: str | bytes, location: str) -> Any:
    """Parse YAML with DVC's types, which are those of YAML 1.2."""
    try:
        return parse_yaml(content, location)
    except DvcException:
        raise InputError(f"{location} is not valid YAML") from None


def read_committed_params(root: Path, commit: str) -> Any:
    content = run_git(root, "show", f"{commit}:./params.yaml")
    return parse_params(content, f"params.yaml at {commit}")


def flatten_params(params: Mapping[str, Any]) -> FlatParams:
    return dict(_iter_items(params, ""))


def _iter_items(params: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in params.items():
        if isinstance(value, Mapping):
            yield from _iter_items(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def apply_overrides(params: MutableMapping[str, Any], overrides: FlatParams) -> None:
    for key, value in overrides.items():
        *section_names, name = key.split(".")
        section = params
        for section_name in section_names:
            if not isinstance(section.get(section_name), Mapping):
                section[section_name] = {}
            section = section[section_name]
        section[name] = value


def format_value(value: Any) -> str:
    """Format a value as it would follow `-S key=`."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def format_overrides(overrides: FlatParams) -> list[str]:
    return [f"{key}={format_value(value)}" for key, value in overrides.items()]


def parse_override(text: str) -> tuple[str, Any]:
    key, separator, value = text.partition("=")
    if not separator:
        raise InputError(f"expected KEY=VALUE, got {text!r}")
    return key.lstrip("+"), parse_params(f"value: {value}", f"the value of {key}")["value"]


def require_test_split(params: FlatParams) -> None:
    if params.get(DEV_ONLY_KEY):
        raise InputError(
            f"{DEV_ONLY_KEY} is true, but a recorded run needs test scores; set it to false and "
            "run again (DVC restores the finished training)"
        )


def select_effective_params(params: FlatParams) -> FlatParams:
    """Drop the sections under `train` that the selected tracker does not read."""
    sections = _list_sections(str(params.get("tracker")))
    return {
        key: value
        for key, value in params.items()
        if not key.startswith("train.") or key.count(".") == 1 or key.split(".")[1] in sections
    }


@cache
def _list_sections(tracker: str) -> tuple[str, ...]:
    try:
        return (tracker, *get_spec(tracker).components)
    except InputError:
        # A recorded run may name a tracker that has since been removed.
        return (tracker, *COMPONENT_STAGES)
