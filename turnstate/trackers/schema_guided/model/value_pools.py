"""The values that augmentation can give a slot."""

from collections import defaultdict
from collections.abc import Iterable

from turnstate.dialogue import DONTCARE
from turnstate.dialogue.schema import Slot
from turnstate.trackers.schema_guided.model.examples import Example
from turnstate.trackers.schema_guided.model.slots import get_choices


class ValuePools:
    def __init__(self, examples: Iterable[Example]) -> None:
        values = defaultdict(set)
        for example in examples:
            for slot in example.slots:
                if (value := example.gold.get(slot.name, (DONTCARE,))[0]) != DONTCARE:
                    values[_get_pool_key(slot)].add(value)
        self._pools = {key: sorted(pool) for key, pool in values.items()}

    def list_values(self, slot: Slot) -> list[str]:
        return get_choices(slot) or self._pools.get(_get_pool_key(slot), [])


def _get_pool_key(slot: Slot) -> tuple[str, str]:
    """Slots with the same key exchange values: all dates, all times, and others by their name."""
    return slot.type, "" if slot.type in ("date", "time") else slot.words
