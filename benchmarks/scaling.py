"""Time and peak memory of the stages and commands, start-up included, as the input grows.

A larger corpus repeats each dialogue under new ids, with a word added so that no text repeats.
Training has its times in results/runs.csv, and the download stage only copies files.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

from turnstate.cli.printing import print_table
from turnstate.dialogue import HELD_OUT, SPLITS, Dialogue
from turnstate.dialogue.file import read_dialogues, write_dialogues
from turnstate.io.json_files import write_text

ROOT = Path(__file__).resolve().parent.parent
GOLD, PREDICTED = "data/normalized/test.jsonl", "data/predictions/test.jsonl"
TRACKED_DIALOGUES = 50


def build_commands(model: Path | None) -> dict[str, list[str]]:
    cli = ["-c", "from turnstate.cli.main import main; main()"]
    stages = ("validate", "code", "normalize", "start", "labels", "metrics")
    return {
        **{stage: ["-m", f"stages.{stage}"] for stage in stages},
        "--help": [*cli, "--help"],
        "check": [*cli, "check", "demo"],
        "score": [*cli, "score", GOLD, PREDICTED],
        "compare": [*cli, "compare", GOLD, PREDICTED, PREDICTED],
        "report": [*cli, "report"],
        **({"track": [*cli, "track", str(model.resolve()), "tracked.jsonl"]} if model else {}),
    }


def copy_dialogue(dialogue: Dialogue, copy_index: int) -> Dialogue:
    turns = [
        replace(t, system=f"{t.system} x{copy_index}", user=f"{t.user} x{copy_index}")
        for t in dialogue.turns
    ]
    return Dialogue(f"{dialogue.id}-{copy_index}", turns)


def prepare_project(project: Path, normalized: Path, copies: int) -> None:
    shutil.copy(ROOT / "params.yaml", project)
    for placeholder in ("vectors/encoder", "starts/none"):
        write_text(project / placeholder, "")
    for split in SPLITS:
        dialogues = read_dialogues(normalized / f"{split}.jsonl")
        repeated = (
            copy_dialogue(dialogue, copy_index)
            for dialogue in dialogues
            for copy_index in range(copies)
        )
        write_dialogues(project / f"corpora/demo/{split}.jsonl", repeated)
    for split in HELD_OUT:
        # Predictions that lag a turn behind, so that the scorer has errors to count.
        gold = read_dialogues(project / f"corpora/demo/{split}.jsonl")
        write_dialogues(project / f"data/predictions/{split}.jsonl", map(delay_states, gold))
    test = read_dialogues(project / "corpora/demo/test.jsonl")
    write_dialogues(project / "tracked.jsonl", islice(test, TRACKED_DIALOGUES * copies))


def delay_states(dialogue: Dialogue) -> Dialogue:
    states = ({slot: answers[:1] for slot, answers in state.items()} for state in dialogue.states())
    return Dialogue(
        dialogue.id, [replace(t, state=s) for t, s in zip(dialogue.turns, states, strict=False)]
    )


def measure_command(project: Path, arguments: list[str]) -> tuple[float, int]:
    start_time = time.perf_counter()
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    process = subprocess.Popen(
        [sys.executable, *arguments], cwd=project, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed")
    return time.perf_counter() - start_time, usage.ru_maxrss // 1024


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("normalized", type=Path, help="the normalize stage's output")
    parser.add_argument("--copies", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--model", type=Path, help="a model directory, for timing `track`")
    options = parser.parse_args()
    rows: list[list[object]] = [["command", "copies", "seconds", "peak MiB"]]
    for copies in options.copies:
        with tempfile.TemporaryDirectory() as directory:
            prepare_project(Path(directory), options.normalized, copies)
            for name, arguments in build_commands(options.model).items():
                seconds, memory = measure_command(Path(directory), arguments)
                rows.append([name, copies, f"{seconds:.2f}", memory])
    print_table(rows)
