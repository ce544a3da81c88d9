"""Track dev and test from their text alone."""

from pathlib import Path

from tqdm import tqdm

from turnstate.dialogue.file import read_dialogues
from turnstate.errors import exit_on_error
from turnstate.io.json_files import write_records
from turnstate.params import read_params
from turnstate.trackers.base import SlotFilteredTracker, track_dialogues
from turnstate.trackers.base.loading import load_tracker


def main() -> None:
    params = read_params()
    tracker = load_tracker("models/tracker", params.predict.granularity)
    for split in params.predict.splits:
        if split == "test" and params.data.hold_out:
            # The other domains are still tracked, or their values would fill its slots.
            tracker = SlotFilteredTracker(
                tracker, tracker.schema.filter_domains([params.data.hold_out])
            )
        dialogues = list(read_dialogues(Path("data/normalized", f"{split}.jsonl"), gold=False))
        predictions = tqdm(
            track_dialogues(tracker, dialogues, trace=True),
            split,
            len(dialogues),
            unit=" dialogues",
        )
        write_records(Path("data/predictions", f"{split}.jsonl"), predictions)


if __name__ == "__main__":
    with exit_on_error():
        main()
