"""Building and validating a schema from slot descriptions and a training split."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from turnstate.dialogue import Dialogue, fold
from turnstate.dialogue.schema import Schema, Slot, split_identifier, split_slot_name
from turnstate.errors import InputError
from turnstate.schemas.description import SlotDescription
from turnstate.schemas.validation import parse_slot_value

_PARTICLES = ("in", "out", "up", "off", "on")


def build_schema(descriptions: Mapping[str, SlotDescription], train: Iterable[Dialogue]) -> Schema:
    """Combine the described slots with those that occur in `train`."""
    filled: set[str] = set()
    requested: set[str] = set()
    for turn in (turn for dialogue in train for turn in dialogue.turns):
        filled.update(turn.state)
        requested.update(turn.requests or ())
    names = sorted({*descriptions, *filled, *requested})
    prefixed_names = _find_prefixed_names(names)
    slots = []
    for name in names:
        description = descriptions.get(name, SlotDescription(tracked=name in filled))
        domain, remainder = split_slot_name(name) if name in prefixed_names else ("", name)
        slot = Slot(
            name=name,
            domain=domain if description.domain is None else description.domain,
            words=description.words or split_identifier(remainder),
            description=description.description,
            question=description.question,
            implied={str(action): value for action, value in description.implied.items()},
            type=description.type,
            examples=description.examples,
            required=description.required,
            catalog=description.catalog,
            integer=description.integer and description.type == "number",
            tracked=description.tracked or name in filled,
        )
        slots.append(_add_values(slot, description.values))
    _check_distinguishable(slot for slot in slots if slot.tracked and slot.name in descriptions)
    return Schema(slots)


def _find_prefixed_names(names: Sequence[str]) -> set[str]:
    """Return the names whose prefix is a domain, unlike that of `check-in` beside `guests`."""
    parts = {name: split_slot_name(name) for name in names}
    if all(prefix for prefix, _ in parts.values()):
        return set(names)
    prefixes = {
        name: prefix
        for name, (prefix, remainder) in parts.items()
        if len(prefix) > 1 and remainder.lower() not in _PARTICLES
    }
    has_shared_prefix = len(set(prefixes.values())) < len(prefixes)
    return set(prefixes) if has_shared_prefix or 2 * len(prefixes) > len(names) else set()


def _add_values(slot: Slot, listed_values: Iterable[str]) -> Slot:
    """Return `slot` with its values in their state spelling. A `text` slot becomes a `choice`."""
    values = []
    for text in filter(None, map(str.strip, listed_values)):
        if (value := parse_slot_value(slot.type, text)) is None:
            raise InputError(f"slot '{slot.name}': the value {text!r} is not a valid {slot.type}")
        values.append(value)
    if slot.type == "choice" and not values:
        raise InputError(f"slot '{slot.name}' has type choice but no `values`; list its choices")
    slot_type = "choice" if values and slot.type == "text" else slot.type
    return replace(slot, type=slot_type, values=list(dict.fromkeys(values)))


def _check_distinguishable(slots: Iterable[Slot]) -> None:
    """An encoder reads a slot's domain, words and description, and not its identifier."""
    names_by_text: dict[tuple[str, str], str] = {}
    for slot in slots:
        words = fold(f"{split_identifier(slot.domain)} {slot.words}")
        key = (words.replace(" ", ""), fold(slot.description))
        first_name = names_by_text.setdefault(key, slot.name)
        if first_name != slot.name:
            raise InputError(
                f"slots '{first_name}' and '{slot.name}' both read as {words!r}, so a model cannot "
                "distinguish them; rename one, or give them different descriptions"
            )
