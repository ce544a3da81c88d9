"""How onepass treats slots that it was not trained on, with no training."""

import random

import pytest
from builders import build_dialogue

from turnstate.dialogue.schema import Schema, Slot
from turnstate.trackers.onepass.model.candidates import Candidates
from turnstate.trackers.onepass.model.domain_masking import DomainMasker
from turnstate.trackers.onepass.model.unseen_slots import build_value_tables

SPELLINGS = {
    "hotel-area": {"center": "centre"},
    "hotel-name": {"elm inn": "elm inn"},
    "hotel-type": {"hostel": "hostel"},
    "hotel-arrival": {"17:00": "17:00"},
}
CANDIDATES = Candidates({"hotel-area": ["centre"], "hotel-type": ["hostel"]}, ["hotel-area"])


def build_schema(*names, **fields):
    return Schema(Slot(name, *name.split("-"), **fields) for name in names)


def build_tables(schema):
    training_schema = build_schema(*SPELLINGS, "hotel-pool", "bar-area")
    return build_value_tables(schema, training_schema, CANDIDATES, SPELLINGS)


def test_an_unseen_slot_inherits_values_by_its_words_except_names_and_types():
    value_tables = build_tables(build_schema("bar-area", "bar-name", "bar-type", "bar-time"))
    assert value_tables.spellings == SPELLINGS | {
        "bar-area": {"center": "centre"},
        "bar-time": {"17:00": "17:00"},
    }
    assert value_tables.candidates.lists["bar-area"] == ["centre"]
    assert value_tables.candidates.categorical == ["hotel-area", "bar-area"]
    assert build_tables(build_schema("bar-area", values=["old town"])).spellings == SPELLINGS


def test_only_unseen_slots_have_a_keep_scale():
    keep_scales = build_tables(
        build_schema("hotel-area", "hotel-pool", "hotel-sauna", "bar-area")
    ).keep_scales
    assert list(keep_scales) == ["hotel-sauna", "bar-area"]
    assert keep_scales["hotel-sauna"] < keep_scales["bar-area"] < 1


@pytest.mark.parametrize("domain", ["hotel", "Hotels_1"])
def test_domain_masking_replaces_the_domain_name_in_text_and_labels_together(domain):
    slot = f"{domain}-name"
    dialogue = build_dialogue(("Two Hotels do.", "the elm hotel", {slot: "elm hotel"}))
    outcomes = set()
    for seed in range(20):
        masker = DomainMasker(build_schema(slot), 1, ["ferry"], random.Random(seed))
        [turn] = masker.apply(dialogue).turns
        assert masker.slots[slot].domain == "ferry"
        outcomes.add((*turn.exchange, *turn.state[slot]))
    assert outcomes == {
        ("Two ferry do.", "the elm ferry", "elm ferry"),
        ("Two Hotels do.", "the elm hotel", "elm hotel"),
    }


def test_a_masking_rate_of_zero_changes_nothing_and_draws_no_random_number():
    schema, rng = build_schema(*SPELLINGS), random.Random(0)
    assert DomainMasker(schema, 0, ["ferry"], rng).slots == schema.slots
    assert rng.random() == random.Random(0).random()
