"""CPU time per turn of Hi-DST's roll-out at granularity 2 and 3, under two checkouts.

Both sides load the same weights, from a model that release 0.1 trained at granularity 1. For the
later checkout, the model is marked as trained under the current window rule.
"""

import argparse
import shutil
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.checkouts import measure_seconds, start_worker
from turnstate.artifacts.manifest import MANIFEST_FILE, write_manifest
from turnstate.cli.printing import print_table
from turnstate.dialogue.file import read_dialogues
from turnstate.io.json_files import read_json, write_json
from turnstate.nn import CONFIG_FILE
from turnstate.trackers.hidst.model.classes import CLASSES


def copy_model(model: Path, directory: Path, granularity: int) -> tuple[Path, Path]:
    """Return the model directories of the earlier and the later checkout."""
    before, after = (shutil.copytree(model, directory / side) for side in ("before", "after"))
    manifest = read_json(model / MANIFEST_FILE)
    write_json(before / MANIFEST_FILE, manifest | {"granularity": granularity})
    for component in CLASSES:
        path = after / component / CONFIG_FILE
        context_turns = granularity - 1 if component == "slot_action" else 0
        write_json(path, read_json(path) | {"context_turns": context_turns})
    write_manifest(after, manifest["tracker"], granularity)
    return before, after


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogues", type=Path, help="a dialogue file")
    parser.add_argument("model", type=Path)
    for side in ("--before", "--after"):
        parser.add_argument(side, type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--count", type=int, default=64, help="dialogues to time")
    options = parser.parse_args()
    file_dialogues = islice(read_dialogues(options.dialogues, gold=False), options.count)
    dialogues = [[turn.exchange for turn in dialogue.turns] for dialogue in file_dialogues]
    rows: list[list[object]] = [["granularity", "before, ms per turn", "after", "ratio"]]
    for granularity in (2, 3):
        milliseconds = []
        with TemporaryDirectory() as directory:
            models = copy_model(options.model, Path(directory), granularity)
            for checkout, model in zip((options.before, options.after), models, strict=True):
                with start_worker(checkout, model) as worker:
                    measure_seconds(worker, dialogues[:1])
                    seconds = measure_seconds(worker, dialogues)
                milliseconds.append(1_000 * seconds / sum(map(len, dialogues)))
        before, after = milliseconds
        rows.append([granularity, f"{before:.1f}", f"{after:.1f}", f"{after / before:.2f}"])
    print_table(rows)
