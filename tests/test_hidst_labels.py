import random

import pytest
from builders import build_dialogue, read_bundled_corpus

from turnstate.dialogue import Span
from turnstate.dialogue.schema import Schema, Slot
from turnstate.trackers.hidst.labels.coverage import Coverage
from turnstate.trackers.hidst.labels.examples import build_examples, count_slot_repeats
from turnstate.trackers.hidst.labels.labelling import Labeller
from turnstate.trackers.hidst.model.classes import Action, Change
from turnstate.trackers.hidst.updating import StateUpdater
from turnstate.values.spelling import Speller
from turnstate.values.variants import VariantMap

SCHEMA = Schema(
    [
        *(Slot(f"hotel-{name}", "hotel", name) for name in ("area", "name", "parking", "stars")),
        Slot("hotel-type", "hotel", "type", implied={"HTL": "hotel"}),
        Slot("hotel-people", "hotel", "people", implied={"PPL1": "1"}),
        Slot("hotel-phone", "hotel", "phone", tracked=False),
        Slot("cafe-area", "cafe", "area"),
    ]
)
REFERRING = build_dialogue(
    ("", "a hotel in the north", {"hotel-area": "north"}),
    ("Done.", "a cafe near the hotel", {"cafe-area": "north"}),
)
LABELLER = Labeller(SCHEMA, VariantMap({}), [REFERRING] * 3)


def test_only_a_turn_that_changes_competing_slots_is_repeated():
    ends = [Slot(f"taxi-{name}", "taxi", name) for name in ("from", "to", "time")]
    schema = Schema([*ends, *SCHEMA.slots.values()])
    train = [
        build_dialogue(
            ("", "Elm Inn", {"hotel-name": "elm inn"}), ("", "a taxi, the hotel", {end: "elm inn"})
        )
        for end in ("taxi-from", "taxi-to")
    ]
    labeller = Labeller(schema, VariantMap({}), train * 3)
    updater = StateUpdater(schema, Speller({}), labeller.references)
    dialogue = build_dialogue(
        ("", "from Ely to Diss", {"taxi-from": "ely", "taxi-to": "diss"}),
        ("", "to Eye at 9", {"taxi-to": "eye", "taxi-time": "9"}),
    )
    windows = labeller.label_windows(dialogue, [1])
    assert [count_slot_repeats(window, updater) for window in windows] == [5, 1]


def label_windows(dialogue, granularities=(1,)):
    return list(LABELLER.label_windows(dialogue, granularities))


@pytest.mark.parametrize(
    ("system", "user", "slot", "value", "actions"),
    [
        ("", "anywhere", "hotel-area", "dontcare", [Action.DNC]),
        ("", "I drive", "hotel-parking", "yes", [Action.YES]),
        ("", "I walk", "hotel-parking", "no", [Action.NO]),
        ("North?", "North.", "hotel-area", "north", [Action.EXT_USR]),
        ("Try Elm Inn.", "Fine.", "hotel-name", "elm inn", [Action.EXT_SYS]),
        ("", "a room", "hotel-type", "hotel", [Action.HTL]),
        ("", "just me", "hotel-people", "1", [Action.PPL1]),
        ("", "a fine place", "hotel-stars", "4", []),
    ],
)
def test_each_change_gets_its_action(system, user, slot, value, actions):
    [window] = label_windows(build_dialogue((system, user, {slot: value})))
    assert list(window.actions[slot]) == actions


def test_a_reference_points_at_the_word_for_its_source():
    window = label_windows(REFERRING)[1]
    assert window.change == [Change.CHANGED]
    [(_, start, end)] = window.actions["cafe-area"][Action.REF]
    assert REFERRING.turns[1].user[start:end] == "hotel"


def test_deletions_restatements_and_idle_turns():
    dialogue = build_dialogue(
        ("", "north", {"hotel-area": "north"}),
        ("", "yes, north", {}),
        ("", "hm", {}),
        ("", "forget it", {"hotel-area": None}),
    )
    labels = [
        dict(build_examples(w, SCHEMA, random.Random(0)))["slot_action"]["labels"]
        for w in label_windows(dialogue)
    ]
    assert [by_slot["hotel-area"] for by_slot in labels] == [
        [Action.EXT_USR],
        [Action.NONE, Action.EXT_USR],
        [Action.NONE],
        [Action.DEL],
    ]


def test_a_domain_becomes_active_when_the_user_names_it():
    dialogue = build_dialogue(
        ("", "north", {"hotel-area": "north"}),
        ("", "now a cafe", {}),
        ("Where?", "south", {"cafe-area": "south"}),
    )
    assert [w.change for w in label_windows(dialogue)] == [[], [Change.CHANGED], [Change.SAME]]


def test_acts_add_the_general_class_and_requests_and_spans_select_the_occurrence():
    dialogue = build_dialogue(
        ("", "4 stars for 4", {"hotel-people": "4"}), ("", "phone?", {}), ("", "bye", {})
    )
    plain = label_windows(dialogue)
    assert len(plain[0].actions["hotel-people"][Action.EXT_USR]) == 2
    assert plain[2].change == [Change.SAME]
    dialogue.turns[0].spans = (Span("hotel-people", "user", 12, 13),)
    dialogue.turns[1].requests = ("hotel-phone",)
    dialogue.turns[2].domains = ()
    annotated = label_windows(dialogue)
    assert annotated[0].actions["hotel-people"][Action.EXT_USR] == [(0, 12, 13)]
    assert list(annotated[1].actions["hotel-phone"]) == [Action.REQ]
    assert annotated[2].change == [Change.GENERAL]


LATE = build_dialogue(
    ("", "north", {"hotel-area": "north"}),
    ("Try Elm Inn.", "Has it a bar?", {}),
    ("Yes.", "Book it.", {"hotel-name": "elm inn"}),
)


def test_a_wider_window_labels_the_last_turn_and_finds_its_values_in_earlier_turns():
    assert [w.changed for w in label_windows(LATE, [2])] == [
        ["hotel-area"],
        [],
        ["hotel-name"],
    ]
    assert label_windows(LATE, [2])[2].actions["hotel-name"] == {Action.EXT_SYS: [(0, 4, 11)]}
    assert [len(w.exchanges) for w in label_windows(LATE, [1, 2])] == [1, 1, 2, 1, 2]


def test_only_slot_action_reads_earlier_turns_and_spans_are_searched_backwards():
    examples = list(build_examples(label_windows(LATE, [2])[2], SCHEMA, random.Random(0)))
    texts = {component: example["texts"] for component, example in examples}
    assert texts["domain_change"] == ["Yes.", "Book it."]
    assert texts["slot_action"] == ["Try Elm Inn.", "Has it a bar?", "Yes.", "Book it."]
    assert [(e["texts"], e["answers"]) for name, e in examples if name == "slot_value"] == [
        (["Yes."], []),
        (["Try Elm Inn."], [(0, 4, 11)]),
    ]


NAME_AND_AREA = {"hotel-name": "north star lodge", "hotel-area": "north"}


@pytest.mark.parametrize(
    ("system", "user", "expected"),
    [
        ("", "North Star Lodge, in the north", {Action.EXT_USR: [(0, 25, 30)]}),
        ("It is in the north.", "North Star Lodge", {Action.EXT_SYS: [(0, 13, 18)]}),
        ("", "North Star Lodge", {}),
        ("Try North Star Lodge.", "Fine.", {}),
    ],
)
def test_a_word_inside_another_slots_value_is_not_a_span(system, user, expected):
    [window] = label_windows(build_dialogue((system, user, NAME_AND_AREA)))
    assert window.actions["hotel-area"] == expected
    assert window.actions["hotel-name"]


def test_a_name_that_is_accepted_later_does_not_restate_the_area():
    dialogue = build_dialogue(
        ("", "in the north", {"hotel-area": "north"}),
        ("Try North Star Lodge.", "Has it a bar?", {}),
        ("Yes.", "Book it.", NAME_AND_AREA),
    )
    assert list(label_windows(dialogue)[1].actions["hotel-area"]) == [Action.NONE]


def test_two_slots_with_one_value_share_its_span():
    changes = {"hotel-area": "north", "cafe-area": "north"}
    [window] = label_windows(build_dialogue(("", "both north", changes)))
    assert window.actions == {slot: {Action.EXT_USR: [(0, 5, 10)]} for slot in changes}


@pytest.mark.parametrize(("granularity", "unexplained", "jga"), [(1, 1, 0.6667), (2, 0, 1)])
def test_coverage_counts_what_no_action_explains(granularity, unexplained, jga):
    coverage = Coverage(StateUpdater(SCHEMA, Speller({}), LABELLER.references))
    coverage.add_dialogue(LATE, label_windows(LATE, [granularity]))
    report = coverage.build_report()
    assert (report["unexplained_changes"], report["perfect_models_jga"]) == (unexplained, jga)


@pytest.mark.slow
def test_on_the_demo_a_wider_window_changes_only_the_slot_action_examples():
    corpus = read_bundled_corpus("demo", {})
    train = corpus.splits["train"]
    labeller = Labeller(corpus.schema, VariantMap({}), train)

    def list_examples(granularity):
        rng = random.Random(0)
        windows = (w for d in train for w in labeller.label_windows(d, [granularity]))
        return [example for w in windows for example in build_examples(w, corpus.schema, rng)]

    pairs = zip(list_examples(3), list_examples(1), strict=True)
    assert {wide[0] for wide, narrow in pairs if wide != narrow} == {"slot_action"}
