"""The candidate values that a slot can take without a literal mention."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from turnstate.dialogue import DONTCARE, Dialogue
from turnstate.dialogue.schema import Schema, Slot
from turnstate.trackers.onepass.model.mentions import MentionFinder
from turnstate.values.retention import ValueStatistics
from turnstate.values.variants import VariantMap
from turnstate.values.words import NUMBER_MARK, get_value_key

CANDIDATES_FILE = "candidates.json"
# A slot's most frequent values are its candidates if this many cover this fraction of changes.
MAX_LIST_LENGTH, _MIN_LIST_COVERAGE = 12, 0.95
# Otherwise its candidates are the values that are implicit in this fraction of its changes.
_MIN_IMPLICIT_FRACTION = 0.005
# Bounds the decoder's cost, which is proportional to the longest list.
_MAX_CANDIDATE_COUNT = 64
# With more values, an unknown word is more likely a new value than a paraphrase.
_MAX_CATEGORY_COUNT = 6
# The mean word count from which values are names. It is higher for a slot with few values.
_MIN_NAME_WORDS, _MIN_NAME_WORDS_FEW_VALUES = 1.45, 1.8


class Candidates(NamedTuple):
    lists: dict[str, list[str]]
    # Slots with few values that users paraphrase, such as price ranges.
    categorical: list[str]

    def apply_schema(self, schema: Schema) -> "Candidates":
        """The schema's values replace the learned candidates, or restrict them if too many."""
        lists, categorical = dict(self.lists), list(self.categorical)
        for name, slot in schema.slots.items():
            if values := list_allowed_values(slot):
                if len(values) > _MAX_CANDIDATE_COUNT:
                    learned_keys = set(map(get_value_key, lists.get(name, ())))
                    values = [value for value in values if get_value_key(value) in learned_keys]
                lists[name] = values
                categorical.append(name)
        return Candidates(lists, list(dict.fromkeys(categorical)))


def list_allowed_values(slot: Slot) -> list[str]:
    """Return the only values that the schema allows, or an empty list if it allows any."""
    return slot.values or (["yes", "no"] if slot.type == "boolean" else [])


def has_name_values(value_counts: Counter[str]) -> bool:
    """Multi-word values are names, which are often absent from train."""
    min_words = (
        _MIN_NAME_WORDS if len(value_counts) > _MAX_CATEGORY_COUNT else _MIN_NAME_WORDS_FEW_VALUES
    )
    return (
        sum(len(value.split()) for value in value_counts.elements())
        >= min_words * value_counts.total()
    )


def learn_candidates(
    train: Iterable[Dialogue], variants: VariantMap, statistics: ValueStatistics
) -> Candidates:
    """List a closed slot's values if they are few, and otherwise the often implicit ones."""
    value_counts: dict[str, Counter[str]] = defaultdict(Counter)
    implicit_counts: dict[str, Counter[str]] = defaultdict(Counter)
    paraphrased_slots: set[str] = set()
    for dialogue in train:
        mentions = MentionFinder(dialogue, variants)
        for turn_index, (_, changed) in enumerate(dialogue.changes()):
            for slot, answers in changed.items():
                if answers and answers[0] != DONTCARE:
                    value_counts[slot][answers[0]] += 1
                    # Most values are in their own turn, so earlier turns are rarely searched.
                    keys = (
                        get_value_key(mentions.get_text(mention))
                        for mention in mentions.search_backwards(slot, answers, turn_index)
                    )
                    first_key = next(keys, None)
                    implicit_counts[slot][answers[0]] += first_key is None
                    if get_value_key(answers[0]) not in chain([first_key], keys):
                        paraphrased_slots.add(slot)
    lists = {}
    for slot in sorted(value_counts):
        values = _select_candidates(value_counts[slot], implicit_counts[slot])
        if values := [value for value in values if statistics.can_infer(slot, value)]:
            lists[slot] = values
    categorical = [s for s in lists if s in paraphrased_slots and _is_categorical(value_counts[s])]
    return Candidates(lists, categorical)


def _is_categorical(value_counts: Counter[str]) -> bool:
    keys = set(map(get_value_key, value_counts))
    has_numbers = any(NUMBER_MARK in key for key in keys)
    return (
        len(keys) <= _MAX_CATEGORY_COUNT and not has_numbers and not has_name_values(value_counts)
    )


def _select_candidates(value_counts: Counter[str], implicit_counts: Counter[str]) -> list[str]:
    most_common = value_counts.most_common(MAX_LIST_LENGTH)
    coverage = sum(count for _, count in most_common) / value_counts.total()
    # A few recurring names may be those of regular customers.
    if coverage >= _MIN_LIST_COVERAGE and not has_name_values(value_counts):
        selected = most_common
    else:
        min_count = max(2, _MIN_IMPLICIT_FRACTION * value_counts.total())
        selected = [
            pair
            for pair in implicit_counts.most_common(_MAX_CANDIDATE_COUNT)
            if pair[1] >= min_count
        ]
    return sorted({get_value_key(value): value for value, _ in reversed(selected)}.values())
