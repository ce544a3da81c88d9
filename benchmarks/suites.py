"""Exact-match scores on the suites: by suite, by slot type, and by the `kinds` tag of a turn.

A model is loaded with each suite's schema. `{suite}` in its path stands for the suite's name, for
models that were trained on one suite each.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import turnstate
from turnstate.cli.printing import print_table
from turnstate.dialogue import Dialogue, Turn
from turnstate.dialogue.file import parse_predictions, read_dialogues
from turnstate.io.json_files import read_records
from turnstate.pretrained import BASE_MODEL
from turnstate.schemas.loading import load_schema
from turnstate.scoring.comparison import compare_turns
from turnstate.scoring.match import Matcher
from turnstate.scoring.pairing import pair_dialogues
from turnstate.trackers.base import track_dialogues

SUITES = Path(__file__).parent / "data/suites"
# These chats are outside the suites' directories, so that fine-tuning does not read them.
VALIDATION = SUITES.with_name("validation")
EMPTY_STATE = "empty"


def predict(model: str, suite: Path, gold: list[Dialogue]) -> list[Dialogue]:
    if model == EMPTY_STATE:
        return [Dialogue(dialogue.id, [Turn() for _ in dialogue.turns]) for dialogue in gold]
    tracker = turnstate.load(model.format(suite=suite.name), schema=suite)
    return parse_predictions(track_dialogues(tracker, gold, trace=False))


def iter_outcomes(model: str, suite: Path, split: str) -> Iterator[tuple[str, bool]]:
    """Yield each measure's name with one of its outcomes."""
    path = VALIDATION / f"{suite.name}.jsonl" if split == "validation" else suite / f"{split}.jsonl"
    gold, slots = list(read_dialogues(path)), load_schema(suite).slots
    records = {record["id"]: record["turns"] for record in read_records(path)}
    pairs = pair_dialogues(gold, predict(model, suite, gold))
    for (dialogue, _), turns in zip(pairs, compare_turns(pairs, Matcher()), strict=True):
        for turn, record in zip(turns, records[dialogue.id], strict=True):
            yield "JGA: all suites", turn.exact
            yield f"JGA: {suite.name}", turn.exact
            for slot in (*turn.right, *turn.wrong):
                yield f"Filled slots: {slots[slot].type}", slot in turn.right
            for kind in record.get("kinds", ["no tag"]):
                yield f"Turn accuracy: {kind}", not turn.wrong_change


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=[str(BASE_MODEL)], help="or `empty`")
    parser.add_argument("--split", choices=("train", "validation", "test"), default="test")
    parser.add_argument("--suite", default="*", help="one suite's name (default: all)")
    options = parser.parse_args()
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for model in options.models:
        for suite in sorted(SUITES.glob(options.suite)):
            for measure, is_correct in iter_outcomes(model, suite, options.split):
                outcomes[measure][model].append(is_correct)
    rows = [
        [measure, *(float(mean(by_model[model] or [0])) for model in options.models)]
        for measure, by_model in sorted(outcomes.items())
    ]
    print_table([[options.split, *options.models], *rows])


if __name__ == "__main__":
    main()
