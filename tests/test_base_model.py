"""The shipped base model, through the interfaces that users call."""

import json

import pytest
from builders import ROOT, write_lines

import turnstate
from turnstate.dialogue.file import read_dialogues
from turnstate.io.hashing import hash_file, list_files_under
from turnstate.pretrained import BASE_MODEL
from turnstate.trackers.base.contract import CHECKS

VET = ROOT / "benchmarks/data/suites/vet"
SCHEMA = {
    "guests": {"type": "number", "description": "number of people"},
    "time": {"type": "time", "description": "time of the booking"},
    "phone": {"type": "phone", "description": "contact number"},
    "parking": {"type": "boolean", "description": "whether parking is needed"},
}


@pytest.fixture(scope="module")
def tracker():
    return turnstate.load(schema=SCHEMA)


def test_starts_base_identifies_the_shipped_model():
    assert (ROOT / "starts/base").read_text().split() == [hash_file(BASE_MODEL / "tracker.json")]


def test_it_is_small_and_holds_no_value_table():
    paths = list_files_under(BASE_MODEL)
    assert sum(path.stat().st_size for path in paths) < 50e6
    assert not {"spellings.json", "candidates.json"} & {path.name for path in paths}


@pytest.mark.parametrize(
    ("system", "user", "expected"),
    [
        ("How many people?", "two dozen", {"guests": "24"}),
        ("What time?", "quarter past seven in the evening", {"time": "19:15"}),
        ("Your number?", "It's (202) 555-0161", {"phone": "2025550161"}),
        ("Do you need parking?", "No, thanks", {"parking": "no"}),
        ("How can I help?", "Hello there", {}),
    ],
)
def test_it_tracks_typed_slots_from_the_schema_alone(tracker, system, user, expected):
    assert tracker.session().update(user, system).state == expected


@pytest.mark.parametrize(
    "system", ["Will you be bringing a car?", "Shall I reserve a parking space?"]
)
@pytest.mark.parametrize(
    ("user", "expected"),
    [("no", "no"), ("No, we'll walk", "no"), ("yup", "yes"), ("Yes, that would help", "yes")],
)
def test_a_plain_answer_keeps_its_polarity(tracker, system, user, expected):
    assert tracker.session().update(user, system).state == {"parking": expected}


def test_track_needs_only_a_schema(cli, tmp_path):
    turn = {"system": "And a contact number?", "user": "07700900999"}
    chats = write_lines(tmp_path / "chats.jsonl", [{"id": "1", "turns": [turn]}])
    output = json.loads(cli("track", "--schema", VET / "corpus.yaml", chats))
    assert output["turns"][0]["state"] == {"phone": "07700900999"}


def test_a_value_late_in_a_long_utterance_is_found_with_its_evidence(tracker):
    user = "I have been meaning to write for a while. " * 40 + "My number is 07700 900123."
    result = tracker.session().update(user)
    assert result.state["phone"] == "07700900123"
    [evidence] = [decision.evidence for decision in result.trace if decision.subject == "phone"]
    assert user[evidence.start : evidence.end] == "07700 900123"


def test_two_hundred_slots_work():
    others = {f"option_{n}": {"type": "choice", "values": [f"a{n}", f"b{n}"]} for n in range(196)}
    session = turnstate.load(schema=SCHEMA | others).session()
    assert session.update("07700 900123", "Your phone number?").state["phone"] == "07700900123"


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
def test_it_passes_the_contract_checks(check):
    dialogues = list(read_dialogues(VET / "train.jsonl"))[:4]
    check(turnstate.load(schema=VET), [[turn.exchange for turn in d.turns] for d in dialogues])
