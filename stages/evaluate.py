"""Score each component in isolation, for a tracker that has components."""

from pathlib import Path
from pkgutil import resolve_name

from turnstate.artifacts.manifest import read_manifest
from turnstate.errors import exit_on_error
from turnstate.io.json_files import write_json
from turnstate.params import read_params
from turnstate.trackers.registry import get_spec

MODEL = Path("models/tracker")


def main() -> None:
    spec = get_spec(read_manifest(MODEL, verify=False).tracker)
    arguments = MODEL, Path("data/labels"), read_params().predict.splits
    scores = resolve_name(spec.evaluate)(*arguments) if spec.evaluate else {}
    write_json(Path("data/component_scores.json"), scores)


if __name__ == "__main__":
    with exit_on_error():
        main()
