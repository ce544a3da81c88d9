"""The contract of a trained tracker, through the interfaces that users call."""

import io
import json
import re
import shutil

import pytest
from builders import read_bundled_corpus, write_lines

import turnstate
from turnstate.dialogue import MAX_UTTERANCE_CHARACTERS
from turnstate.dialogue.file import to_record
from turnstate.errors import InputError
from turnstate.trackers.base.contract import CHECKS


@pytest.fixture(scope="module", params=["trained", "exported_hidst", "onepass", "exported"])
def model(request, tmp_path_factory):
    """A model directory copied out of its project, as in a deployment."""
    source = request.getfixturevalue(request.param)
    directory = source if "exported" in request.param else source.root / "models/tracker"
    return shutil.copytree(directory, tmp_path_factory.mktemp("deployed") / "model")


@pytest.fixture(scope="module")
def tracker(model):
    return turnstate.load(model)


@pytest.fixture(scope="module")
def dialogues():
    return [to_record(dialogue) for dialogue in read_bundled_corpus("demo", {}).splits["test"][:30]]


def get_states(records):
    return [[turn["state"] for turn in record["turns"]] for record in records]


def test_gold_states_acts_and_spans_change_no_prediction(cli, model, dialogues, tmp_path):
    def track_rewritten(rewrite):
        records = [{"id": d["id"], "turns": [rewrite(t) for t in d["turns"]]} for d in dialogues]
        return cli("track", model, write_lines(tmp_path / "input.jsonl", records), "--trace")

    span = {"slot": "hotel-name", "speaker": "system", "start": 0, "end": 3}
    with_gold = track_rewritten(lambda turn: turn | {"spans": [span]})
    assert with_gold == track_rewritten(
        lambda turn: {"system": turn["system"], "user": turn["user"]}
    )
    assert with_gold == track_rewritten(
        lambda turn: turn | {"state": {"taxi-time": "1"}, "domains": []}
    )
    assert any(any(states) for states in get_states(map(json.loads, with_gold.splitlines())))


def test_the_contract_checks_pass(cli, model, dialogues, tmp_path):
    output = cli("verify", model, write_lines(tmp_path / "input.jsonl", dialogues))
    assert output.count("ok  ") == len(CHECKS)


def test_a_change_has_confidence_and_evidence_and_sessions_share_nothing(tracker):
    session, other = tracker.session(), tracker.session()
    first = session.update(user="  I need a hotel in the North.")
    assert first.state == first.changes == {"hotel-area": "north"}
    [change] = [decision for decision in first.trace if decision.component == "change"]
    assert (change.subject, change.evidence) == ("hotel-area", (1, "user", 24, 29))
    assert 0.5 < change.probability <= 1
    first.state.clear()
    second = session.update(system="Noted.", user="Forget the area.")
    assert (second.state, second.changes) == ({}, {"hotel-area": None})
    assert other.update(user="I need a restaurant.").state == {}


@pytest.mark.parametrize("granularity", [None, 3])
def test_a_correction_persists_until_a_later_turn_changes_the_slot(model, granularity):
    session = turnstate.load(model, granularity).session()
    session.update(user="I need a hotel in the north.")
    session.correct("hotel-area", "south")
    assert session.update(system="Noted.", user="Thank you.").state == {"hotel-area": "south"}
    result = session.update(system="Noted.", user="I need a hotel in the north.")
    assert result.changes == {"hotel-area": "north"}


def test_a_session_saved_in_format_1_opens_with_any_model(tracker):
    saved = """{"format_version": 1, "entries": [
        {"system": "", "user": "I need a hotel in the north.", "changes": {"hotel-area": "east"}},
        {"changes": {"taxi-time": "09:00"}}]}"""
    session = tracker.session(saved)
    assert session.state == {"hotel-area": "east", "taxi-time": "09:00"}
    assert json.loads(session.to_json()) == json.loads(saved)
    assert session.update(user="Thank you.").state["taxi-time"] == "09:00"


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "lacks `format_version`"),
        ('{"format_version": 2}', "format version 2"),
        ('{"format_version": 1, "entries": [{"user": "hi"}]}', "entry 1 is neither"),
        ('{"format_version": 1, "entries": [{"changes": {"x": "1"}}]}', "no slot 'x'"),
    ],
)
def test_an_invalid_saved_session_is_rejected(tracker, saved, cause):
    with pytest.raises(InputError, match=cause):
        tracker.session(saved)


def test_chat_prints_states_and_explanations(cli, model, monkeypatch):
    lines = [
        "/system Hello.",
        "I need a hotel in the north.",
        "/set area = x",
        "/set taxi-time = 9",
    ]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*lines, "/reset", "/quit", "/reset"])))
    explanation, *remaining_lines = cli("chat", model).splitlines()
    assert re.fullmatch(r'  hotel-area = north  \(\w+; user, turn 1: "north"; \d+%\)', explanation)
    assert remaining_lines[1].startswith("error: this model has no slot 'area'; it has hotel-area")
    assert remaining_lines[2:] == ["state: hotel-area = north, taxi-time = 9", "state: empty"]


@pytest.mark.parametrize("model", ["trained", "exported_hidst"], indirect=True)
def test_hidst_finds_a_domain_at_the_end_of_a_long_utterance(model):
    """Its tiny encoder finds values only in short turns. test_passages.py covers the spans."""
    session = turnstate.load(model).session()
    result = session.update(user="I need a hotel. " * 1200 + "I need a taxi from City Hall.")
    assert ("taxi", "RELEVANT") in {(step.subject, step.choice) for step in result.trace}


@pytest.mark.parametrize("model", ["onepass", "exported"], indirect=True)
def test_a_value_at_the_end_of_a_long_utterance_is_found(model):
    session = turnstate.load(model).session()
    result = session.update(user="I need a hotel. " * 1200 + "I need a hotel in the north.")
    assert result.state.get("hotel-area") == "north"


def test_an_oversized_or_non_string_utterance_is_rejected(tracker):
    with pytest.raises(InputError, match="user must be a str, not NoneType"):
        tracker.session().update(user=None)
    with pytest.raises(InputError, match="limit is 20,000"):
        tracker.session().update(user="a" * (MAX_UTTERANCE_CHARACTERS + 1))


def test_the_model_directory_contains_no_pickle_and_no_local_path(model):
    files = [path for path in model.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} - {".onnx", ".safetensors"} == {".json"}
    assert not [path for path in files if b"site-packages" in path.read_bytes()]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("tracker.json", None, "not a model directory"),
        ("tracker.json", '{"format_version": 99}', "format version 99"),
        ("tracker.json", "[]", "damaged"),
        ("spellings.json", None, "spellings.json is missing"),
        ("schema.json", "{}", "schema.json has changed"),
    ],
)
def test_a_damaged_or_newer_model_directory_is_rejected(model, tmp_path, name, content, cause):
    copy = shutil.copytree(model, tmp_path / "model")
    (copy / name).unlink()
    if content:
        (copy / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        turnstate.load(copy)


def test_track_writes_nothing_for_a_file_with_an_invalid_line(
    cli, capsys, model, dialogues, tmp_path
):
    path = write_lines(
        tmp_path / "input.jsonl", [*dialogues, {"id": "x", "turns": [{"usr": "hi"}]}]
    )
    with pytest.raises(
        SystemExit, match="line 31: dialogue 'x', turn 1: the key 'user' is missing"
    ):
        cli("track", model, path)
    assert capsys.readouterr().out == ""
