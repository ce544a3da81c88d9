"""Validate params.yaml before any work, and before DVC reports a wrong path as a missing file."""

from pathlib import Path

from turnstate.errors import InputError, exit_on_error
from turnstate.io.json_files import write_json, write_text
from turnstate.params import read_params
from turnstate.trackers.encoder_links import link_encoders
from turnstate.trackers.registry import is_installed_tracker
from turnstate.trackers.validation import validate_tracker_params


def main() -> None:
    params = read_params()
    validate_tracker_params(params)
    if is_installed_tracker(params.tracker) and Path("turnstate").is_dir():
        raise InputError(
            f"tracker={params.tracker} is an installed package, and DVC cannot detect changes to "
            "it in a clone of Turnstate; train it in a project made by `turnstate init`"
        )
    # DVC rejects a missing param, so `train_single` reads its optional section from this file.
    write_json(Path("data/tracker_params.json"), params.train.sections.get(params.tracker) or {})
    link_encoders(params)
    # Constant content: it orders the stages and reruns none.
    write_text(Path("data/validated"), "params.yaml is valid\n")


if __name__ == "__main__":
    with exit_on_error():
        main()
