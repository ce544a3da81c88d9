"""Excerpts: short examples that have only a turn's last exchange and the slots of one kind.

In a whole turn, the prior state usually shows which of two addresses is meant, so the network is
slow to learn to read "from" and "to". An excerpt lacks that hint, and costs half as much to encode.
"""

from collections.abc import Iterable, Iterator

from turnstate.dialogue.schema import Slot
from turnstate.trackers.schema_guided.model.examples import Example
from turnstate.trackers.schema_guided.model.slots import get_value_kind


def iter_excerpts(examples: Iterable[Example]) -> Iterator[Example]:
    """Yield one per kind of slot that a turn changes, and one for a turn that changes nothing."""
    for index, example in enumerate(examples):
        groups = _group_slots(example.slots)
        changed_groups = [
            slots
            for slots in groups
            if any(example.gold.get(slot.name) != example.prior.get(slot.name) for slot in slots)
        ]
        if example.gold == example.prior:
            changed_groups = [groups[index % len(groups)]]
        for slots in changed_groups:
            yield _build_excerpt(example, slots)


def _group_slots(slots: list[Slot]) -> list[list[Slot]]:
    kinds = dict.fromkeys(map(get_value_kind, slots))
    return [[slot for slot in slots if get_value_kind(slot) == kind] for kind in kinds]


def _build_excerpt(example: Example, slots: list[Slot]) -> Example:
    text = " ".join(example.exchanges[-1]).lower()
    # A prior value remains only if the exchange changes or repeats it.
    omitted = {
        name
        for name, answers in example.prior.items()
        if example.gold.get(name) == answers and answers[0].lower() not in text
    }
    prior, gold = (
        {slot.name: state[slot.name] for slot in slots if slot.name in state.keys() - omitted}
        for state in (example.prior, example.gold)
    )
    return Example(slots, example.exchanges[-1:], prior, prior, gold)
