"""Each component's training examples, from the labels of a window."""

import random
from collections.abc import Iterator
from typing import Any

from turnstate.dialogue.schema import Schema
from turnstate.trackers.hidst.labels.labelling import WindowLabels
from turnstate.trackers.hidst.model.classes import SPAN_SPEAKERS, Action, Change, Relevance
from turnstate.trackers.hidst.questions import build_question, get_context
from turnstate.trackers.hidst.updating import StateUpdater

Example = dict[str, Any]
"""For a classifier: `texts`, and `labels`, each query's accepted classes, the preferred one first.
For the span model: `question`, `texts`, and `answers`, each correct (text index, start, end)."""

# The fraction of turns without a domain change that `domain` is trained on. It receives such turns
# when `domain_change` predicts a false change.
_UNCHANGED_DOMAIN_RATE = 0.2
# The fraction of turns with a span that also get a question with no answer.
_UNANSWERABLE_RATE = 0.2
# Turns such as "to the park from the hotel" are rare, and the slowest to learn.
_COMPETING_TURN_REPEATS = 5


def build_examples(
    window: WindowLabels, schema: Schema, rng: random.Random
) -> Iterator[tuple[str, Example]]:
    """Yield (component, example) pairs."""
    is_general = window.change == [Change.GENERAL]
    if window.is_primary:
        # With earlier turns as input, these two attribute an earlier domain to the last turn.
        texts = list(window.exchanges[-1])
        if window.change:
            yield "domain_change", {"texts": texts, "labels": {"": window.change}}
        is_same = window.change == [Change.SAME]
        if not is_general and (not is_same or rng.random() < _UNCHANGED_DOMAIN_RATE):
            relevance = {domain: [Relevance(domain in window.domains)] for domain in schema.domains}
            yield "domain", {"texts": texts, "labels": relevance}
    if is_general:
        return
    actions = {
        slot: list(accepted)
        for domain in _select_queried_domains(window, schema, rng)
        for slot in schema.domains[domain]
        if (accepted := window.actions.get(slot, {Action.NONE: []}))
    }
    if actions:
        texts = [text for exchange in window.exchanges for text in exchange]
        yield "slot_action", {"texts": texts, "labels": actions}
    yield from (("slot_value", example) for example in _build_span_examples(window, schema, rng))


def count_slot_repeats(window: WindowLabels, updater: StateUpdater) -> int:
    """Return how many times an epoch has each of the window's examples for the slot components."""
    competitors = (other for slot in window.changed for other in updater.list_competing_slots(slot))
    return 1 if set(window.changed).isdisjoint(competitors) else _COMPETING_TURN_REPEATS


def _select_queried_domains(window: WindowLabels, schema: Schema, rng: random.Random) -> list[str]:
    """Add other domains as negatives only if the text has a cue for the true domain.

    "For two, on Friday" fits any domain, so there only the domain models can decide.
    """
    domains = set(window.domains)
    if window.domains & window.cued_domains:
        domains |= window.prior_domains | window.cued_domains | {rng.choice(list(schema.domains))}
    return sorted(domains)


def _build_span_examples(
    window: WindowLabels, schema: Schema, rng: random.Random
) -> Iterator[Example]:
    questions = [
        (slot, action, locations)
        for slot in window.changed
        for action, locations in window.actions[slot].items()
        if action in SPAN_SPEAKERS
    ]
    if questions and rng.random() < _UNANSWERABLE_RATE:
        slot, action, _ = rng.choice(questions)
        siblings = schema.domains[schema.slots[slot].domain]
        empty_slots = [
            other
            for other in siblings
            if other not in window.actions and schema.slots[other].tracked
        ]
        if empty_slots and action is not Action.REF:
            questions.append((rng.choice(empty_slots), action, []))
    last_turn = len(window.exchanges) - 1
    for slot, action, locations in questions:
        question = build_question(schema.slots[slot], action)
        texts = get_context(window.exchanges, action)
        # Prediction reads one turn at a time, backwards, until it finds an answer.
        for turn in range(last_turn, (locations[0].turn if locations else last_turn) - 1, -1):
            answers = [(0, start, end) for index, start, end in locations if index == turn]
            yield {"question": question, "texts": [texts[turn]], "answers": answers}
