"""From slot actions and the span model's answers to the next state."""

from collections.abc import Mapping

from turnstate.dialogue import DONTCARE, State
from turnstate.dialogue.schema import Schema
from turnstate.schemas.validation import is_empty_value
from turnstate.trackers.hidst.model.classes import NO_VALUES, YES_VALUES, Action
from turnstate.trackers.hidst.references import References
from turnstate.values.spelling import Speller


class StateUpdater:
    """Slots in a state are ordered by their last change. Reference resolution needs that order."""

    def __init__(self, schema: Schema, speller: Speller, references: References) -> None:
        self.schema = schema
        self.speller = speller
        self.references = references

    def update_state(
        self, prior: State, actions: Mapping[str, Action], answers: Mapping[str, str]
    ) -> tuple[State, dict[str, str]]:
        """Return the new state, and the source slot of each resolved reference."""
        state = dict(prior)
        for slot, action in actions.items():
            if action is Action.DEL:
                state.pop(slot, None)
            elif value := self._get_value(slot, action, answers.get(slot, "")):
                _set_value(state, slot, value)
        reference_slots = [slot for slot, action in actions.items() if action is Action.REF]
        named_sources = {
            slot: self._find_named_sources(slot, answers.get(slot, "")) for slot in reference_slots
        }
        copied: dict[str, str] = {}
        # References that name a domain are resolved first; the others get the remaining sources.
        for slot in sorted(
            reference_slots,
            key=lambda s: (not named_sources[s], s in self.references.prefer_earlier),
        ):
            unresolved = set(reference_slots) - set(copied)
            if source := self._select_source(slot, named_sources[slot], state, unresolved):
                copied[slot] = source
                _set_value(state, slot, self.speller.lookup(slot, state[source]) or state[source])
        return state, copied

    def _get_value(self, slot: str, action: Action, answer: str) -> str | None:
        if action is Action.DNC:
            return DONTCARE
        if action in (Action.YES, Action.NO):
            words = YES_VALUES if action is Action.YES else NO_VALUES
            return next(filter(None, (self.speller.lookup(slot, word) for word in words)), words[0])
        if action in (Action.EXT_USR, Action.EXT_SYS):
            value = self.speller.spell(slot, answer)
            return None if is_empty_value(self.schema.slots[slot], value) else value
        return self.schema.slots[slot].implied.get(action.name)

    def _find_named_sources(self, slot: str, answer: str) -> list[str]:
        domains = self.references.find_cued_domains(answer)
        sources = self.references.sources.get(slot, ())
        return [source for source in sources if self.schema.slots[source].domain in domains]

    def _select_source(
        self, slot: str, named_sources: list[str], state: State, unresolved: set[str]
    ) -> str | None:
        """Return a source in the domain that the user mentioned, or else the most recent one."""
        sources = named_sources or self.references.sources.get(slot, [])
        filled = [other for other, value in state.items() if other in sources and value != DONTCARE]
        # Competing slots, such as a taxi's departure and destination, need different values.
        used_values = {
            state.get(other) for other in self.list_competing_slots(slot) if other not in unresolved
        } - {None}
        available = [source for source in filled if state[source] not in used_values]
        if (
            not named_sources
            and not used_values
            and len(available) > 1
            and slot in self.references.prefer_earlier
        ):
            return available[-2]
        return available[-1] if available else None

    def list_competing_slots(self, slot: str) -> list[str]:
        """Return the other slots of the domain that share a source with `slot`."""
        sources = self.references.sources
        return [
            other
            for other in self.schema.domains[self.schema.slots[slot].domain]
            if other != slot and set(sources.get(other, ())) & set(sources.get(slot, ()))
        ]


def _set_value(state: State, slot: str, value: str) -> None:
    if state.get(slot) != value:
        state.pop(slot, None)
        state[slot] = value
