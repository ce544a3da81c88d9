"""A new schema at load, a starting model, a held-out domain and generated dialogues."""

import json
import shutil

import pytest
from builders import ROOT, build_dialogue, read_bundled_corpus, read_lines, write_lines
from dvc.utils.serialize import load_yaml, modify_yaml
from project import TRAININGS, list_stages_run

import turnstate
from turnstate.corpora.corpus import Corpus
from turnstate.corpora.generator import generate_splits
from turnstate.corpora.selection import select_dialogues
from turnstate.dialogue import DONTCARE
from turnstate.errors import InputError
from turnstate.params import DataParams
from turnstate.schemas.building import build_schema
from turnstate.schemas.description import CorpusDescription, SlotDescription
from turnstate.settings_file import read_settings
from turnstate.trackers.base.contract import CHECKS

RENAMED = {
    "stay-where": {"domain": "hotel", "words": "area", "values": ["NORTH", "south"]},
    "stay-cost": {"domain": "hotel", "words": "price range"},
    "bike-size": {"description": "The size of the frame", "values": [52, 56]},
}


@pytest.fixture(params=["trained", "onepass", "exported"])
def model(request):
    source = request.getfixturevalue(request.param)
    return source if request.param == "exported" else source.root / "models/tracker"


def test_a_model_tracks_the_slots_of_a_new_schema_and_spells_their_values(cli, model, tmp_path):
    text = "I need a hotel in the north."
    tracker = turnstate.load(model, schema=RENAMED)
    assert tracker.slots == sorted(RENAMED)
    assert tracker.session().update(user=text).state == {"stay-where": "NORTH"}
    (tmp_path / "schema.yaml").write_text(json.dumps({"slots": RENAMED}))
    file = write_lines(tmp_path / "in.jsonl", [{"id": "1", "turns": [{"user": text}]}])
    output = cli("track", model, file, "--schema", tmp_path / "schema.yaml", "--domain=hotel")
    assert json.loads(output)["turns"] == [
        {"system": "", "user": text, "state": {"stay-where": "NORTH"}}
    ]


def test_a_session_limited_to_a_domain_stays_so_when_it_is_restored(model):
    tracker = turnstate.load(model)
    session = tracker.session(tracker.session(domains=["taxi"]).to_json())
    assert all(slot.startswith("taxi") for slot in session.update("A hotel in the north.").state)
    with pytest.raises(InputError, match="no slot 'hotel-area'"):
        session.correct("hotel-area", "north")
    with pytest.raises(InputError, match="no domain 'taxis'; the schema has hotel, restaurant"):
        tracker.session(domains=["taxis"])
    talks = [
        [t.exchange for t in d.turns] for d in read_bundled_corpus("demo", {}).splits["test"][:4]
    ]
    for check in CHECKS[:3]:
        check(tracker.filter_domains(["hotel", "restaurant"]), talks)


def test_an_exported_hidst_refuses_a_new_schema(exported_hidst):
    with pytest.raises(InputError, match="load the trained directory"):
        turnstate.load(exported_hidst, schema=RENAMED)


def starting_from_its_own_model(source, root):
    project = source.copy_to(root)
    shutil.copytree(root / "models/tracker", root / "starts/first")
    with modify_yaml(root / "params.yaml") as params:
        params["train"]["init"] = "starts/first"
    return project


def test_hidst_retrains_one_component_and_keeps_the_others(trained, tmp_path):
    project = starting_from_its_own_model(trained, tmp_path / "project")
    project.set_params("domain", max_steps=0)
    project.set_params("slot_action", max_steps=2, evaluations=1)
    assert list_stages_run(project.run_dvc("repro", *TRAININGS[1:3]))[1:] == [
        "start",
        *TRAININGS[1:3],
    ]
    kept, retrained = (
        project.read_bytes(f"models/{component}/weights.safetensors")
        == project.read_bytes(f"starts/first/{component}/weights.safetensors")
        for component in ("domain", "slot_action")
    )
    assert (kept, retrained) == (True, False)


def test_onepass_starts_from_a_model_and_is_scored_on_a_held_out_domain(onepass, tmp_path):
    project = starting_from_its_own_model(onepass, tmp_path / "project")
    project.set_params("onepass", max_steps=2, evaluations=1, lr=1e-5, head_lr=1e-5)
    project.run_experiment("data.hold_out=taxi")
    scores = project.read_json("metrics/test.json")
    assert scores["jga"] > scores["empty_jga"] + 0.1
    assert " slots:3 " in scores["signature"]
    assert b"taxi" not in project.read_bytes("models/tracker/spellings.json")
    predicted = read_lines(project.root / "data/predictions/test.jsonl")
    slots = {slot for record in predicted for turn in record["turns"] for slot in turn["state"]}
    assert {slot.partition("-")[0] for slot in slots} == {"taxi"}
    assert project.read_json("data/trained_on.json") == project.read_json(
        "starts/first/trained_on.json"
    )

    first_train = read_lines(onepass.root / "data/normalized/train.jsonl")
    known = next(record for record in first_train if "taxi-time" in record["turns"][-1]["state"])
    for turn in known["turns"]:
        turn["user"] = turn["user"].upper().replace(".", " !")
    (project.root / "data/normalized/test.jsonl").unlink()
    write_lines(project.root / "data/normalized/test.jsonl", [known])
    assert "trained on 1 of the dialogues in test" in project.run_stage("start", fails=True)


@pytest.fixture
def selected(monkeypatch):
    monkeypatch.chdir(ROOT)

    def both(name):
        first = ("", "a taxi to town", {"taxi-to": f"town {name}"})
        return build_dialogue(
            first, ("", "a hotel", {"hotel-area": f"area {name}"}), name=f"both-{name}"
        )

    def hotel(name):
        return build_dialogue(("", "a hotel", {"hotel-area": f"area {name}"}), name=f"hotel-{name}")

    splits = {
        split: [make(f"{split}{n}") for n in range(10) for make in (both, hotel)]
        for split in ("train", "dev", "test")
    }
    corpus = Corpus(splits, build_schema({}, splits["train"]), {})
    described = {"taxi-to": SlotDescription(examples=["the moon"])}
    defaults = load_yaml("params.yaml")["data"]
    return lambda **changes: select_dialogues(corpus, described, DataParams(**defaults | changes))


def held(dialogues):
    return {
        (s, answers[0]) for d in dialogues for turn in d.turns for s, answers in turn.state.items()
    }


def test_a_held_out_domain_is_only_in_test_and_test_has_only_it(selected):
    splits = selected(hold_out="taxi", generated=20)
    assert {slot for slot, _ in held(splits["train"] + splits["dev"])} == {"hotel-area"}
    assert {slot for slot, _ in held(splits["test"])} == {"taxi-to"}
    assert [len(dialogues) for dialogues in splits.values()] == [30, 10, 10]


def test_few_labelled_dialogues_supply_dev_too_and_generated_ones_only_train(selected):
    plain, mixed = selected(labelled=10), selected(labelled=10, generated=50)
    assert [len(dialogues) for dialogues in plain.values()] == [8, 2, 20]
    assert all("train" in dialogue.id for dialogue in plain["dev"])
    assert (mixed["dev"], mixed["test"]) == (plain["dev"], plain["test"])
    assert held(mixed["train"]) - held(plain["train"]) == {("taxi-to", "the moon")}
    alone = selected(fraction=0, generated=5)["train"]
    assert [dialogue.id[:9] for dialogue in alone] == ["generated"] * 5


def test_ids_are_left_out_of_train_and_dev(selected):
    assert [len(dialogues) for dialogues in selected(leave_out="both-*").values()] == [10, 10, 20]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hold_out": "bus"}, "data.hold_out: there is no domain 'bus'"),
        ({"hold_out": "hotel"}, "leaves no dialogue in train"),
        ({"leave_out": "WOZ*"}, "no id in train or dev matches"),
        ({"labelled": 21}, "train has only 20"),
    ],
)
def test_a_selection_that_cannot_be_made_is_refused(selected, changes, cause):
    with pytest.raises(InputError, match=cause):
        selected(**changes)


@pytest.mark.parametrize("unseen_phrasings", [True, False])
def test_unseen_phrasings_keeps_the_last_template_out_of_train(unseen_phrasings):
    pizza = read_settings(ROOT / "docs/examples/pizza.yaml", CorpusDescription)
    settings = pizza.generator.model_copy(update={"unseen_phrasings": unseen_phrasings})
    splits = generate_splits(pizza.model_copy(update={"generator": settings}))
    is_used = {
        split: any("many thanks" in dialogue.turns[-1].user for dialogue in dialogues)
        for split, dialogues in splits.items()
    }
    assert is_used == {"train": not unseen_phrasings, "dev": True, "test": True}


def test_however_a_generated_dialogue_strays_each_new_value_is_said_in_its_turn():
    pizza = read_settings(ROOT / "docs/examples/pizza.yaml", CorpusDescription)
    train = generate_splits(pizza)["train"]
    for turn, changed in (change for dialogue in train for change in dialogue.changes()):
        text = " ".join(turn.exchange).lower()
        assert "{" not in text
        assert all(
            v.lower() in text for answers in changed.values() for v in answers if v != DONTCARE
        )
    later = [turn for dialogue in train for turn in dialogue.turns[1:]]
    assert 0.1 < sum(not turn.system for turn in later) / len(later) < 0.5
