"""What a change does to the scores and params, as Markdown.

It holds numbers and plain names only, so it can neither quote a dialogue nor carry markup.
"""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from turnstate.scoring.bootstrap import SIGNIFICANCE_LEVEL, describe_small_split
from turnstate.study.overrides import DEV_ONLY_KEY, FlatParams, format_value
from turnstate.study.review_runs import Side
from turnstate.study.tables import format_markdown_table
from turnstate.study.verdict import Basis, SplitComparison, Verdict

_PLAIN_TEXT = re.compile(r"[\w./@,\[\] +-]{1,120}")
_MAX_SLOTS_PER_DIRECTION = 3
# The JGA table covers these.
_OMITTED_METRICS = ("jga", "jga_low", "jga_high")
_BASIS_NOTES = {
    Basis.SAME_INPUTS: (
        "The recorded predictions differ only because the two sides were computed separately, for "
        "example on different machines or thread counts."
    ),
    Basis.SAME_WEIGHTS: "Both sides have the same weights, so the test is over dialogues.",
    Basis.ONE_TRAINING: (
        "Each side was trained once. `turnstate review --seeds 3` tests over seeds and dialogues."
    ),
    Basis.SEVERAL_SEEDS: (
        "Scores are means over {seed_count} seeds a side, and the test is over seeds and dialogues."
    ),
}


def render_review(before: Side, after: Side, notes: Sequence[str]) -> str:
    verdict = Verdict(before.runs, after.runs)
    splits = [] if verdict.basis is Basis.SAME_INPUTS else verdict.comparable_splits
    headline_split = verdict.headline_split
    comparisons = {split: verdict.compare_split(split) for split in splits}
    metric_rows = list(_iter_metric_rows(verdict, splits))
    is_unchanged = (
        headline_split in splits
        and not metric_rows
        and all(
            old.jga_ratios[split] == new.jga_ratios[split]
            for old, new in zip(*verdict.sides, strict=True)
            for split in splits
        )
    )
    notes, tables = list(notes), {}
    if headline_split != "test":
        notes.append(f"Test is left out, because a side ran with `{DEV_ONLY_KEY}`.")
    if is_unchanged:
        sentence = "No change: both sides have the same scores."
    else:
        sentence = _summarize_verdict(verdict, comparisons.get(headline_split))
        if verdict.comparable_splits:
            notes.append(_BASIS_NOTES[verdict.basis].format(seed_count=len(before.runs)))
        for split, comparison in comparisons.items():
            if warning := describe_small_split(comparison.dialogue_count):
                notes.append(f"On {split}, {warning}.")
        if splits == ["test"]:
            notes.append("Dev is left out, because its gold differs.")
        tables["JGA"] = _build_jga_table(comparisons)
        slot_rows = _list_slot_rows(verdict) if headline_split in splits else []
        tables["Slots that gained and lost most"] = [
            ["slot", f"{headline_split} F1 before", "after", "change"],
            *slot_rows,
        ]
        tables["Other metrics"] = [["file", "metric", "before", "after", "change"], *metric_rows]
    tables["Params"] = [
        ["param", "before", "after"],
        *_iter_param_rows(before.params, after.params),
    ]
    parts = [sentence, " ".join(notes)]
    for title, rows in tables.items():
        parts += [f"### {title}", format_markdown_table(rows)] if rows[1:] else []
    return "\n\n".join(parts) + "\n"


def _summarize_verdict(verdict: Verdict, comparison: SplitComparison | None) -> str:
    if verdict.headline_split not in verdict.comparable_splits:
        return "The scores cannot be compared, because the gold, match rule or scorer differs."
    if comparison is None:
        return "No change: training and prediction have the same code, params and data."
    before, after, test, _ = comparison
    metric = f"{verdict.headline_split.capitalize()} JGA"
    change = f"from {before:.4f} to {after:.4f} ({after - before:+.4f})"
    if test is None:
        return f"{metric} went {change}, but training noise is not ruled out."
    if test.p_value >= SIGNIFICANCE_LEVEL:
        return f"{metric} went {change}, which is within the noise."
    return f"{metric} {'rose' if after > before else 'fell'} {change}, a significant difference."


def _build_jga_table(comparisons: dict[str, SplitComparison]) -> list[list[str]]:
    has_tests = any(comparison.test for comparison in comparisons.values())
    rows = [["split", "before", "after", "change", *["95% interval", "p"] * has_tests]]
    for split, (before, after, test, _) in comparisons.items():
        rows.append([split, *_format_change(before, after)])
        if test:
            (low, high), p_value = test
            rows[-1] += [f"{low:+.4f} to {high:+.4f}", f"{p_value:.4f}"]
    return rows


def _list_slot_rows(verdict: Verdict) -> list[list[str]]:
    split = verdict.headline_split
    slots = sorted({slot for side in verdict.sides for run in side for slot in run.slot_f1[split]})
    scores = {
        slot: [fmean(run.slot_f1[split].get(slot, 0) for run in side) for side in verdict.sides]
        for slot in slots
    }
    changes = {slot: round(after - before, 4) for slot, (before, after) in scores.items()}
    slots.sort(key=lambda slot: -changes[slot])
    gained = [slot for slot in slots if changes[slot] > 0][:_MAX_SLOTS_PER_DIRECTION]
    lost = [slot for slot in slots if changes[slot] < 0][-_MAX_SLOTS_PER_DIRECTION:]
    return [[_format_name(slot), *_format_change(*scores[slot])] for slot in gained + lost]


def _iter_metric_rows(verdict: Verdict, splits: Sequence[str]) -> Iterator[list[str]]:
    """A metrics file of a custom stage is compared only if both splits can be."""
    for path, metrics in sorted(verdict.sides[1][0].metrics.items()):
        if len(splits) < 2 and path not in [f"metrics/{split}.json" for split in splits]:
            continue
        for name in sorted(set(metrics) - set(_OMITTED_METRICS)):
            values = [[run.metrics.get(path, {}).get(name) for run in s] for s in verdict.sides]
            numbers = [[v for v in side if isinstance(v, int | float)] for side in values]
            if all(numbers) and numbers[0] != numbers[1]:
                yield [
                    _format_name(path),
                    _format_name(name),
                    *_format_change(*map(fmean, numbers)),
                ]


def _iter_param_rows(before: FlatParams, after: FlatParams) -> Iterator[list[str]]:
    for key in sorted(before | after):
        if before.get(key) != after.get(key):
            values = (format_value(side.get(key)) for side in (before, after))
            yield [_format_name(key), *map(_format_name, values)]


def _format_change(before: float, after: float) -> list[str]:
    return [f"{before:.4f}", f"{after:.4f}", f"{after - before:+.4f}"]


def _format_name(text: str) -> str:
    return f"`{text}`" if _PLAIN_TEXT.fullmatch(text) else "(other text)"
