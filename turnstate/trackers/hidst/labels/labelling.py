"""The labels of each component at each turn, derived from gold states and text.

A slot is labelled with every action that yields its gold value, the preferred one first. The models
do not receive the state, so if a user repeats a value, both EXT_USR and NONE are accepted.

At any granularity, the labels are the changes of the window's last turn. Earlier turns only supply
the values that the last turn lacks.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from turnstate.dialogue import DONTCARE, Answers, Dialogue, Exchange, diff_gold_states, fold
from turnstate.dialogue.granularity import get_training_windows
from turnstate.dialogue.schema import Schema
from turnstate.trackers.hidst.labels.domains import infer_active_domains, label_domain_change
from turnstate.trackers.hidst.labels.spans import ParsedTurn, SpanLocation, parse_turns
from turnstate.trackers.hidst.model.classes import (
    NO_VALUES,
    SPAN_SPEAKERS,
    YES_VALUES,
    Action,
    Change,
)
from turnstate.trackers.hidst.references import ChangeTurn, learn_references
from turnstate.values.variants import VariantMap
from turnstate.values.words import get_value_key

_CONSTANT_ACTIONS = (
    {DONTCARE: Action.DNC}
    | dict.fromkeys(YES_VALUES, Action.YES)
    | dict.fromkeys(NO_VALUES, Action.NO)
)

AcceptedActions = dict[Action, list[SpanLocation]]
"""A slot's accepted actions, each with the target spans of the span model, all in one turn."""


@dataclass
class WindowLabels:
    exchanges: list[Exchange]
    # False for the further windows that a list of granularities gives for the same turn.
    is_primary: bool
    # Empty for the first turn, which always counts as a change.
    change: list[Change]
    domains: set[str]
    prior_domains: set[str]
    cued_domains: set[str]
    # Slots that are not listed take NONE.
    actions: dict[str, AcceptedActions]
    changed: list[str]


class Labeller:
    def __init__(self, schema: Schema, variants: VariantMap, train: Sequence[Dialogue]) -> None:
        self._schema = schema
        self._get_keys = cache(variants.get_keys)
        self._get_constant_action = cache(partial(_find_constant_action, schema))
        change_turns = [turn for dialogue in train for turn in self._iter_change_turns(dialogue)]
        self.references = learn_references(change_turns, schema)
        self._cue_ranks = {key: rank for rank, key in enumerate(self.references.cues)}

    def label_windows(
        self, dialogue: Dialogue, granularities: Sequence[int]
    ) -> Iterator[WindowLabels]:
        """Yield the labels of each turn, once for each distinct window."""
        turns, states = parse_turns(dialogue), dialogue.states()
        cued_domains = [self._find_cued_domains(turn) for turn in turns]
        changes = list(map(self._diff_states, states, states[1:]))
        active_domains = infer_active_domains(self._schema, dialogue.turns, changes, cued_domains)
        late_values = self._find_late_values(turns, changes)
        for index, turn in enumerate(dialogue.turns):
            domains = active_domains[index]
            prior_domains = active_domains[index - 1] if index else set()
            for rank, size in enumerate(get_training_windows(granularities, index + 1)):
                window = turns[index + 1 - size : index + 1]
                actions = self._label_unchanged_slots(window, late_values[index], domains)
                for slot, answers in changes[index].items():
                    actions[slot] = self._label_change(slot, answers, window, states[index])
                yield WindowLabels(
                    exchanges=[parsed.turn.exchange for parsed in window],
                    is_primary=rank == 0,
                    change=label_domain_change(prior_domains, domains, turn) if index else [],
                    domains=domains,
                    prior_domains=prior_domains,
                    cued_domains=cued_domains[index],
                    actions=actions,
                    changed=list(changes[index]),
                )

    def _diff_states(
        self, before: dict[str, Answers], after: dict[str, Answers]
    ) -> dict[str, Answers]:
        return {
            slot: answers
            for slot, answers in diff_gold_states(before, after).items()
            if slot in self._schema.slots
        }

    def _find_cued_domains(self, turn: ParsedTurn) -> set[str]:
        cues = self.references.cues
        return {cues[word.key] for word in turn.utterances["user"].words if word.key in cues}

    def _find_late_values(
        self, turns: Sequence[ParsedTurn], changes_by_turn: Sequence[dict[str, Answers]]
    ) -> list[dict[str, Answers]]:
        """For each turn, return the values that are annotated later, in a turn that lacks them."""
        late_values: list[dict[str, Answers]] = [{} for _ in turns]
        for index in range(len(turns) - 1, 0, -1):
            late_values[index - 1] = {
                slot: answers
                for slot, answers in late_values[index].items()
                if slot not in changes_by_turn[index]
            }
            for slot, answers in changes_by_turn[index].items():
                if answers and not self._match_value(slot, answers, turns, index):
                    late_values[index - 1][slot] = answers
        return late_values

    def _label_unchanged_slots(
        self, window: Sequence[ParsedTurn], late_values: dict[str, Answers], domains: set[str]
    ) -> dict[str, AcceptedActions]:
        last = window[-1].turn
        actions: dict[str, AcceptedActions] = {}
        for slot, answers in (last.state | late_values).items():
            if self._schema.get_domains([slot]) & domains:
                repeated = self._match_value(slot, answers, window, len(window) - 1)
                actions[slot] = {Action.NONE: [], **{action: [] for action in repeated}}
                # "Book it" reads the same whether or not an earlier offer is already in the state.
                if not repeated and Action.EXT_SYS in self._match_context(slot, answers, window):
                    actions[slot][Action.EXT_SYS] = []
        actions.update(
            {slot: {Action.REQ: []} for slot in last.requests or () if slot in self._schema.slots}
        )
        return actions

    def _label_change(
        self, slot: str, answers: Answers, window: Sequence[ParsedTurn], prior: dict[str, Answers]
    ) -> AcceptedActions:
        if not answers:
            return {Action.DEL: []}
        actions = self._match_value(slot, answers, window, len(window) - 1)
        if actions and Action.EXT_SYS not in actions:
            return actions
        state = window[-1].turn.state
        matching_sources = [
            source
            for source in self.references.sources.get(slot, ())
            if _share_value(state.get(source) or prior.get(source, ()), answers)
        ]
        if matching_sources:
            source_domains = self._schema.get_domains(matching_sources)
            actions[Action.REF] = self._find_cue_spans(source_domains, window)
        return actions or self._match_context(slot, answers, window)

    def _match_value(
        self, slot: str, answers: Answers, turns: Sequence[ParsedTurn], index: int
    ) -> AcceptedActions:
        """Return the first action that matches `turns[index]`: a constant, or else a span."""
        if action := self._get_constant_action(slot, answers[0]):
            return {action: []}
        keys = self._get_keys(slot, answers)
        for action in (Action.EXT_USR, Action.EXT_SYS):
            if ranges := turns[index].find_value(slot, keys, SPAN_SPEAKERS[action]):
                return {action: [SpanLocation(index, start, end) for start, end in ranges]}
        return {}

    def _match_context(
        self, slot: str, answers: Answers, window: Sequence[ParsedTurn]
    ) -> AcceptedActions:
        """Return the match in the most recent turn before the window's last."""
        indices = reversed(range(len(window) - 1))
        matches = (self._match_value(slot, answers, window, index) for index in indices)
        return next(filter(None, matches), {})

    def _find_cue_spans(
        self, domains: set[str], window: Sequence[ParsedTurn]
    ) -> list[SpanLocation]:
        """Return the occurrences of the highest-ranked cue for `domains` in the last user text."""
        cues = [
            (self._cue_ranks[word.key], SpanLocation(len(window) - 1, word.start, word.end))
            for word in window[-1].utterances["user"].words
            if self.references.cues.get(word.key) in domains
        ]
        best_rank = min((rank for rank, _ in cues), default=None)
        return [location for rank, location in cues if rank == best_rank]

    def _iter_change_turns(self, dialogue: Dialogue) -> Iterator[ChangeTurn]:
        values_by_age: dict[str, Answers] = {}
        turns, states = parse_turns(dialogue), dialogue.states()
        for index, changes in enumerate(map(self._diff_states, states, states[1:])):
            values_by_age = {
                slot: values for slot, values in values_by_age.items() if slot not in changes
            }
            implicit_changes = {
                slot: {
                    other: _share_value(values, answers) for other, values in values_by_age.items()
                }
                for slot, answers in changes.items()
                if answers and not self._match_value(slot, answers, turns, index)
            }
            if changes:
                domains = self._schema.get_domains(changes)
                yield ChangeTurn(turns[index].turn.user, domains, implicit_changes)
            values_by_age |= {slot: answers for slot, answers in changes.items() if answers}


def _find_constant_action(schema: Schema, slot: str, value: str) -> Action | None:
    implied = schema.slots[slot].implied
    implied_actions = {fold(text): Action[name] for name, text in implied.items()}
    return (implied_actions | _CONSTANT_ACTIONS).get(fold(value))


def _share_value(first: Iterable[str], second: Iterable[str]) -> bool:
    return not set(map(get_value_key, first)).isdisjoint(map(get_value_key, second))
