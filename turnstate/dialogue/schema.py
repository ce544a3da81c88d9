"""Slots, and the schema that groups them into domains."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from turnstate.dialogue import Dialogue
from turnstate.errors import InputError, format_names
from turnstate.io.json_files import read_json, write_json

SlotType = Literal["text", "choice", "boolean", "number", "date", "time", "phone", "email"]


@dataclass(frozen=True)
class Slot:
    name: str
    domain: str
    # The slot's name in natural language, as an encoder reads it.
    words: str
    description: str = ""
    question: str = ""
    # Implicit values, keyed by the Hi-DST action that sets them.
    implied: dict[str, str] = field(default_factory=dict)
    # False for a slot that can only be requested, such as a restaurant's phone number.
    tracked: bool = True
    # If not empty, the only values that the slot can take.
    values: list[str] = field(default_factory=list)
    type: SlotType = "text"
    examples: list[str] = field(default_factory=list)
    # Whether an application needs a value before it can act.
    required: bool = False
    # Whether a `number` slot rejects fractions.
    integer: bool = False
    # Whether the values are entries of a public catalog, so that none is a customer's data.
    catalog: bool = False
    # Other (words, description) pairs with the same meaning, which training samples from.
    rewordings: list[tuple[str, str]] = field(default_factory=list)


class Schema:
    def __init__(self, slots: Iterable[Slot]) -> None:
        self.slots = {slot.name: slot for slot in slots}
        self.tracked = [name for name, slot in self.slots.items() if slot.tracked]
        self.domains: dict[str, list[str]] = {}
        for slot in self.slots.values():
            self.domains.setdefault(slot.domain, []).append(slot.name)

    def get_domains(self, names: Iterable[str]) -> set[str]:
        return {self.slots[name].domain for name in names if name in self.slots}

    def filter_domains(self, domains: Iterable[str]) -> "Schema":
        selected = set(domains)
        if unknown := sorted(selected - set(self.domains)):
            known = format_names(filter(None, self.domains), limit=40) or "no named domains"
            raise InputError(f"there is no domain '{unknown[0]}'; the schema has {known}")
        if not selected:
            raise InputError("name at least one domain")
        return Schema(slot for slot in self.slots.values() if slot.domain in selected)

    def filter_to_training_domains(self, train: Iterable[Dialogue]) -> "Schema":
        """Drop the domains absent from `train`, whose slots a model would learn never to fill."""
        used = {s for d in train for t in d.turns for s in (*t.state, *(t.requests or ()))}
        return self.filter_domains(self.get_domains(used) or self.domains)

    def save(self, path: Path) -> None:
        write_json(path, {"slots": [asdict(slot) for slot in self.slots.values()]})

    @classmethod
    def load(cls, path: Path) -> "Schema":
        return cls(Slot(**fields) for fields in read_json(path)["slots"])


def split_identifier(identifier: str) -> str:
    """Convert `price_range` or `priceRange` to `price range`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_\-]+", " ", identifier)
    return " ".join(spaced.lower().split())


def split_slot_name(name: str) -> tuple[str, str]:
    """Return the domain prefix of `domain-slot` and the remainder. The prefix may be empty."""
    domain, _, remainder = name.partition("-")
    return (domain, remainder) if domain and remainder else ("", name)


def get_slot_domain(name: str, declared_domains: Mapping[str, str]) -> str:
    """Return the domain that the schema declares for a slot, or else the prefix of its name."""
    return declared_domains.get(name, split_slot_name(name)[0])
