"""The steps of section 2.5, with stub components."""

import numpy as np
import pytest

from turnstate.dialogue import Exchange
from turnstate.dialogue.schema import Schema, Slot
from turnstate.trackers.hidst.decoding import Answer
from turnstate.trackers.hidst.model.classes import Action
from turnstate.trackers.hidst.references import References
from turnstate.trackers.hidst.tracker import HiDST
from turnstate.trackers.hidst.updating import StateUpdater
from turnstate.values.spelling import Speller

NAMES = ["hotel-name", "hotel-pool", "cafe-name", "park-name", "taxi-from", "taxi-to"]
VENUES = ["hotel-name", "cafe-name", "park-name"]
UPDATER = StateUpdater(
    Schema(Slot(name, *name.split("-")) for name in NAMES),
    Speller({"hotel-pool": {"true": "True"}, "hotel-name": {"elm": "the elm inn"}}),
    References(
        {"inn": "hotel", "cafe": "cafe"}, {"taxi-from": VENUES, "taxi-to": VENUES}, ["taxi-from"]
    ),
)
BOTH_ENDS = {"taxi-from": Action.REF, "taxi-to": Action.REF}


@pytest.mark.parametrize(
    ("actions", "answers", "copied"),
    [
        (BOTH_ENDS, {}, {"taxi-from": "hotel-name", "taxi-to": "cafe-name"}),
        (BOTH_ENDS, {"taxi-from": "the cafe"}, {"taxi-from": "cafe-name", "taxi-to": "hotel-name"}),
        (BOTH_ENDS, {"taxi-to": "inn"}, {"taxi-from": "cafe-name", "taxi-to": "hotel-name"}),
        ({"taxi-from": Action.REF}, {}, {"taxi-from": "hotel-name"}),
        (
            {"taxi-to": Action.REF, "taxi-from": Action.EXT_USR},
            {"taxi-from": "C"},
            {"taxi-to": "hotel-name"},
        ),
    ],
)
def test_references(actions, answers, copied):
    prior = {"park-name": "P", "hotel-name": "H", "cafe-name": "C"}
    state, sources = UPDATER.update_state(prior, actions, answers)
    assert sources == copied
    assert all(state[slot] == prior[source] for slot, source in copied.items())


def test_a_reference_to_an_empty_slot_and_an_empty_span_change_nothing():
    actions = {"taxi-to": Action.REF, "cafe-name": Action.EXT_SYS}
    assert UPDATER.update_state({"cafe-name": "C"}, actions, {"taxi-to": "inn"}) == (
        {"cafe-name": "C"},
        {},
    )


@pytest.mark.parametrize(("values", "expected"), [((), {}), (("none",), {"extras": "none"})])
def test_the_span_none_is_a_value_only_if_the_slot_lists_it(values, expected):
    schema = Schema([Slot("extras", "", "extras", values=values)])
    updater = StateUpdater(schema, Speller({}), References({}, {}, []))
    assert updater.update_state({}, {"extras": Action.EXT_USR}, {"extras": "none"})[0] == expected


def test_values_take_the_spelling_of_the_corpus():
    actions = {"hotel-pool": Action.YES, "hotel-name": Action.EXT_USR, "cafe-name": Action.DEL}
    state, _ = UPDATER.update_state({"cafe-name": "C"}, actions, {"hotel-name": "Elm"})
    assert state == {"hotel-pool": "True", "hotel-name": "the elm inn"}


class StubClassifier:
    """Answers from the window's last user text and the query."""

    def __init__(self, answer):
        self.answer = answer

    def predict(self, windows, queries):
        pairs = zip(windows, queries, strict=True)
        return [
            np.array([self.answer(texts[-1], query) for query in names]) for texts, names in pairs
        ]


class LastWordExtractor:
    def predict(self, questions):
        words = (question.context[-1].split()[-1] for question in questions)
        return [[Answer("", 1.0) if word == "?" else Answer(word, 1.0, (0, 0))] for word in words]


def create_tracker(granularity=1, window_targets=False):
    changes = {"same": [1, 0, 0], "doubt": [0.9, 0.1, 0], "new": [0, 1, 0], "bye": [0, 0, 1]}
    actions = np.eye(len(Action))
    classifiers = {
        "domain_change": StubClassifier(lambda text, _: changes[text.split()[0]]),
        "domain": StubClassifier(lambda text, domain: [0, 1] if domain in text else [1, 0]),
        "slot_action": StubClassifier(
            lambda _, slot: actions[Action.EXT_USR if "name" in slot else 0]
        ),
    }
    return HiDST(classifiers, LastWordExtractor(), UPDATER, granularity, window_targets)


@pytest.mark.parametrize(
    ("turns", "state"),
    [
        (["hotel A", "same cafe B"], {"hotel-name": "B"}),
        (["hotel A", "new cafe B"], {"hotel-name": "A", "cafe-name": "B"}),
        (["hotel A", "doubt cafe B"], {"hotel-name": "A", "cafe-name": "B"}),
        (["hotel A", "new B"], {"hotel-name": "B"}),
        (["hotel A", "bye cafe B"], {"hotel-name": "A"}),
        (["hotel A", "bye", "same B"], {"hotel-name": "A"}),
        (["hotel A", "bye", "same cafe B"], {"hotel-name": "A", "cafe-name": "B"}),
        (["hotel cafe A", "same cafe B"], {"hotel-name": "A", "cafe-name": "B"}),
    ],
)
def test_the_hierarchy_decides_which_slots_are_queried(turns, state):
    session = create_tracker().session()
    assert [session.update(turn).state for turn in turns][-1] == state


DOMAIN_SWITCH = [Exchange("", user) for user in ("hotel A", "new cafe B", "same C", "same D")]


@pytest.mark.parametrize("granularity", [2, 3, 0, -1])
def test_a_wider_window_builds_on_the_latest_state_and_domains(granularity):
    [expected], [actual] = (create_tracker(g).roll_out([DOMAIN_SWITCH]) for g in (1, granularity))
    assert [result.state for result in actual] == [result.state for result in expected]


def test_a_value_that_the_last_turn_lacks_is_searched_in_the_rest_of_the_window():
    turns = [Exchange("", user) for user in ("hotel A", "same ?", "same ?", "same ?")]
    tracker = create_tracker(granularity=3)
    session = tracker.session()
    session.update(turns[0].user)
    assert session.update("new cafe ?").changes == {"cafe-name": "A"}
    [results] = tracker.roll_out([turns])
    answers = [[d.choice for d in r.trace if d.component == "slot_value"] for r in results]
    assert answers == [["A"], ["", "A"], ["", "", "A"], ["", "", ""]]


def test_window_targets_build_on_the_state_before_the_window_except_in_a_session():
    tracker = create_tracker(granularity=2, window_targets=True)
    [results] = tracker.roll_out([DOMAIN_SWITCH])
    assert results[2].changes == {"hotel-name": "C", "cafe-name": None}
    assert results[3].changes == {"hotel-name": None, "cafe-name": "D"}
    session = tracker.session(domains=["hotel", "cafe"])
    changes = [session.update(exchange.user).changes for exchange in DOMAIN_SWITCH]
    assert changes[2:] == [{"hotel-name": "C"}, {"cafe-name": "D"}]
