"""What the normalize stage writes beside a gold file: corpus name, schema and variants."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from turnstate.dialogue import SPLITS
from turnstate.dialogue.file import read_dialogues
from turnstate.dialogue.schema import Schema
from turnstate.io.json_files import read_json
from turnstate.scoring import breakdowns
from turnstate.scoring.comparison import Comparisons
from turnstate.scoring.match import ANY_SLOT, Variants
from turnstate.scoring.pairing import Pair, pair_dialogues
from turnstate.scoring.score import Benchmark

CORPUS_METADATA = "corpus.json"


@dataclass
class ScoringContext:
    benchmark: Benchmark
    variants: Variants = field(default_factory=dict)
    domains: dict[str, str] = field(default_factory=dict)
    seen: dict[str, set[str]] | None = None

    def compute_breakdowns(self, comparisons: Comparisons) -> dict[str, list[breakdowns.Row]]:
        tables = {
            "by_turn": breakdowns.score_by_turn(comparisons),
            "by_domain": breakdowns.score_by_domain(comparisons, self.domains),
            "by_slot": breakdowns.score_by_slot(comparisons),
        }
        if self.seen is not None:
            tables["by_novelty"] = breakdowns.score_by_novelty(comparisons, self.seen)
        return tables

    def compute_jga_by_domain_novelty(
        self, pairs: Sequence[Pair], comparisons: Comparisons
    ) -> dict[str, float]:
        """Score dialogues with and without a domain unseen in train, if both kinds occur."""
        training_domains = {self.domains.get(slot) for slot in self.seen or ()}
        exact: dict[bool, list[bool]] = {False: [], True: []}
        for (gold, _), dialogue in zip(pairs, comparisons, strict=True):
            domains = {self.domains.get(slot) for turn in gold.turns for slot in turn.state}
            is_unseen = bool({*domains, *(gold.domains or ())} - training_domains - {None})
            exact[is_unseen] += [turn.exact for turn in dialogue]
        if not all(exact.values()):
            return {}
        groups = {"jga_seen_domains": exact[False], "jga_unseen_domains": exact[True]}
        return {name: round(sum(turns) / len(turns), 4) for name, turns in groups.items()}


def read_split_pairs(data_directory: Path, split: str) -> list[Pair]:
    """Pair the outputs of the normalize and predict stages."""
    gold = read_dialogues(data_directory / f"normalized/{split}.jsonl")
    predictions = read_dialogues(data_directory / f"predictions/{split}.jsonl", text=False)
    return pair_dialogues(list(gold), list(predictions))


def read_context(gold: Path) -> ScoringContext:
    """For a gold file outside such a directory, only the split is inferred, from its name."""
    stem = gold.name.partition(".")[0]
    split = stem if stem in SPLITS else "unknown"
    directory = gold.parent
    if not all(
        (directory / name).is_file() for name in (CORPUS_METADATA, "schema.json", "variants.json")
    ):
        return ScoringContext(Benchmark(split=split))
    metadata, schema = (
        read_json(directory / CORPUS_METADATA),
        Schema.load(directory / "schema.json"),
    )
    is_held_out = split == "test" and metadata["held_out"]
    scored_schema = schema.filter_domains([metadata["held_out"]]) if is_held_out else schema
    return ScoringContext(
        Benchmark(metadata["name"], split, scored_schema.tracked),
        variants=read_json(directory / "variants.json")
        | {ANY_SLOT: metadata["published_variants"]},
        domains={name: slot.domain for name, slot in schema.slots.items()},
        seen={slot: set(values) for slot, values in metadata["train_values"].items()},
    )
