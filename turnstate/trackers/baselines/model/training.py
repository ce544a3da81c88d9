"""Training the baselines that read a window: one example per distinct window, gold priors."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from turnstate.dialogue import DONTCARE, Dialogue, Turn, diff_gold_states, fold, is_empty
from turnstate.dialogue.granularity import get_training_windows
from turnstate.text.batching import Batch
from turnstate.trackers.baselines.model.storage import save_baseline
from turnstate.trackers.baselines.model.targets import (
    KEEP,
    VALUE,
    GoldChanges,
    Window,
    WindowEncoder,
)
from turnstate.trackers.baselines.model.windows import NO_TEXT, TokenizedWindow
from turnstate.training.batching import Examples
from turnstate.training.job import Job
from turnstate.values.variants import VariantMap
from turnstate.values.words import is_extractable


class WindowExample(NamedTuple):
    window: Window
    gold: GoldChanges
    turn: Turn


InputCollator = Callable[[Sequence[WindowExample], Sequence[TokenizedWindow], int], Batch]
"""Builds the network's input from examples, their tokens and a seed for augmentation."""


def list_gates(train: Iterable[Dialogue]) -> list[str]:
    """Each value that cannot be extracted as a span, such as `yes`, gets a gate."""
    values = {
        fold(answers[0]) for d in train for turn in d.turns for answers in turn.state.values()
    }
    # A listed `none` is rarely typed as such.
    literals = {value for value in values if is_empty(value) or not is_extractable(value)}
    return [KEEP, VALUE, *sorted({DONTCARE} | literals)]


def build_examples(
    dialogues: Iterable[Dialogue], granularities: Sequence[int]
) -> Iterator[WindowExample]:
    for dialogue in dialogues:
        states, exchanges = dialogue.states(), [turn.exchange for turn in dialogue.turns]
        for turn_number, turn in enumerate(dialogue.turns, 1):
            for size in get_training_windows(granularities, turn_number):
                prior = states[turn_number - size]
                window = Window(
                    exchanges[turn_number - size : turn_number],
                    {s: answers[0] for s, answers in prior.items()},
                )
                yield WindowExample(window, diff_gold_states(prior, turn.state), turn)


def fit_windows(
    job: Job,
    train: Sequence[Dialogue],
    encoder: WindowEncoder,
    make_network: Callable[..., Any],
    sizes: dict[str, int],
    collate_training_inputs: InputCollator | None = None,
) -> Callable[[Path], None]:
    """Train, and return the function that writes the model directory."""
    variants = VariantMap(job.read_table("variants"))

    def collate_plain(
        selected: Sequence[WindowExample], tokenized_windows: Sequence[TokenizedWindow], _seed: int
    ) -> Batch:
        return encoder.collate_inputs([example.window for example in selected], tokenized_windows)

    def collate_with_word_dropout(
        selected: Sequence[WindowExample], tokenized_windows: Sequence[TokenizedWindow], seed: int
    ) -> Batch:
        rng = np.random.default_rng(seed)
        rate, unknown_id = job.params.word_dropout, encoder.vocabulary.get_unknown_id()
        dropout_masks = [
            (rng.random(len(r.ids)) < rate) & (r.text_indices != NO_TEXT) for r in tokenized_windows
        ]
        noisy = [
            tokenized._replace(ids=np.where(mask, unknown_id, tokenized.ids))
            for tokenized, mask in zip(tokenized_windows, dropout_masks, strict=True)
        ]
        return (collate_training_inputs or collate_plain)(selected, noisy, seed)

    def wrap_examples(examples: list[WindowExample]) -> Examples:
        def collate(collate_inputs: InputCollator, indices: list[int], seed: int = 0) -> Batch:
            selected = [examples[index] for index in indices]
            tokenized_windows = [encoder.tokenize(example.window) for example in selected]
            gold_changes = [example.gold for example in selected]
            return collate_inputs(selected, tokenized_windows, seed) | encoder.collate_targets(
                tokenized_windows, gold_changes, variants
            )

        texts = (text for example in examples for text in example.turn.exchange)
        token_counts = {
            text: len(t.ids) + 1 for text, t in encoder.vocabulary.tokenize(texts).items()
        }
        lengths = (
            sum(token_counts[t] for e in example.window.exchanges for t in e)
            for example in examples
        )
        return Examples(
            [min(n, encoder.vocabulary.markers.window) for n in lengths],
            partial(collate, collate_plain),
            augmented_batch=partial(collate, collate_with_word_dropout),
        )

    network = make_network(**sizes)
    job.fit(
        network,
        wrap_examples(list(build_examples(train, job.granularities))),
        wrap_examples(list(build_examples(job.dialogues("dev"), job.granularities[:1]))),
    )
    return partial(
        save_baseline,
        network=network,
        sizes=sizes,
        vocabulary=encoder.vocabulary,
        gates=encoder.gates,
    )
