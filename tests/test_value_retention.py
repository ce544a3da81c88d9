"""No model outputs, or stores, a value of another customer."""

import json
import shutil

import pytest
from builders import build_dialogue

import turnstate
from turnstate.artifacts.manifest import write_manifest
from turnstate.artifacts.stored_values import read_exportable_spellings, read_stored_values
from turnstate.corpora.value_tables import learn_values
from turnstate.dialogue.schema import Schema, Slot
from turnstate.trackers.onepass.loading import read_value_tables
from turnstate.trackers.onepass.model.candidates import learn_candidates
from turnstate.values.retention import ValueStatistics
from turnstate.values.spelling import Speller
from turnstate.values.variants import VariantMap

OWNERS = ["Ada Voss", "Ben Okoro", "Cleo Marsh", "Dev Patel", "Eli Brandt", "Fay Quill"]


def build_chat(index, owner, prefix="chat"):
    species, phone = ("dog", "cat")[index % 2], f"07700 900{index:03}"
    state = {"owner": owner, "phone": phone.replace(" ", ""), "species": species, "insured": "yes"}
    return build_dialogue(("", f"{owner}, {phone}, a {species}", state), name=f"{prefix}-{index}")


def learn_tables(train, **slot_fields):
    names = train[0].turns[0].state
    schema = Schema(Slot(name, "", name, **slot_fields.get(name, {})) for name in names)
    variants, spellings = learn_values(train, {})
    statistics = ValueStatistics(train, schema)
    candidates = learn_candidates(train, VariantMap(variants), statistics)
    return candidates.lists, statistics.filter_spellings(spellings)


def test_a_small_corpus_stores_no_name_or_phone_number_but_keeps_the_format():
    lists, spellings = learn_tables([build_chat(*pair) for pair in enumerate(OWNERS)])
    assert lists == {"insured": ["yes"]}
    assert "7700" not in json.dumps(spellings)
    assert spellings["owner"] == {}
    assert Speller(spellings).spell("phone", "07700 900999") == "07700900999"


def test_a_slot_is_closed_by_the_schema_or_by_recurring_values():
    train = [build_chat(*pair) for pair in enumerate(OWNERS * 4)]
    assert learn_tables(train[:2], species={"values": ["dog", "cat"]})[0]["species"] == [
        "cat",
        "dog",
    ]
    # The owners recur too, but the names of regular customers are never candidates.
    assert learn_tables(train)[0] == {"insured": ["yes"], "species": ["cat", "dog"]}


def test_a_catalog_slot_stores_every_value_and_its_typos():
    train = [build_chat(*pair) for pair in enumerate(OWNERS)]
    train[1].turns[0].user = "Ben Okorro"
    _, spellings = learn_tables(train, owner={"catalog": True})
    assert set(spellings["owner"].values()) == set(OWNERS)
    assert Speller(spellings).spell("owner", "Ben Okorro") == "Ben Okoro"
    assert Speller(spellings).spell("owner", "Ben Okafor") == "Ben Okafor"


@pytest.mark.parametrize("slot_type", ["text", "phone"])
def test_a_catalog_slot_stores_no_phone_number(slot_type):
    train = [build_chat(*pair) for pair in enumerate(OWNERS)]
    tables = learn_tables(train, phone={"catalog": True, "type": slot_type})
    assert "7700" not in json.dumps(tables)


def test_a_recurring_phone_number_is_not_stored():
    assert "7700" not in json.dumps(learn_tables([build_chat(0, OWNERS[0])] * 30))


def test_generated_dialogues_are_not_evidence():
    train = [build_chat(0, "Ada"), *(build_chat(n, "Ada", "generated") for n in range(30))]
    assert "Ada" not in json.dumps(learn_tables(train))


def test_an_open_slot_learns_no_misspellings():
    train = [build_chat(*pair) for pair in enumerate([*OWNERS, *["Sarah Jones"] * 3])]
    train[-1].turns[0].user = "Sara Jones"
    assert learn_values(train, {})[1]["owner"]["sara jones"] == "Sarah Jones"
    assert learn_tables(train)[1]["owner"] == {"sarah jones": "Sarah Jones"}


def edit_old_model(source, directory, values, dialogue_count):
    """Give `hotel-area` of a version 1 model these values. "north" is a typo of the first."""
    shutil.copytree(source, directory)
    files = {
        "spellings.json": {"hotel-area": {v.lower(): v for v in values} | {"north": values[0]}},
        "candidates.json": {"lists": {"hotel-area": values}, "categorical": ["hotel-area"]},
        "trained_on.json": list(map(str, range(dialogue_count))),
    }
    for name, content in files.items():
        (directory / name).write_text(json.dumps(content))
    manifest = json.loads((directory / "tracker.json").read_text())
    write_manifest(directory, manifest["tracker"], manifest["granularity"])
    manifest["files"] = json.loads((directory / "tracker.json").read_text())["files"]
    (directory / "tracker.json").write_text(json.dumps(manifest))
    return directory


@pytest.mark.parametrize("name", ["onepass-int8", "hidst-int8"])
def test_an_old_model_does_not_output_a_stored_customer_value(release, tmp_path, name):
    model = edit_old_model(release / "models" / name, tmp_path / name, ["07700900114"], 500)
    state = turnstate.load(model).session().update("A hotel in the north").state
    assert state["hotel-area"] == "north"


@pytest.mark.parametrize(
    ("values", "dialogue_count", "is_closed"),
    [
        (["east", "west"], 500, True),
        (["east", "west"], 20, False),
        (["Monty", "Bella"], 500, False),
        (["ann@example.com"], 500, False),
    ],
)
def test_an_old_model_keeps_only_the_tables_of_closed_slots(
    release, tmp_path, values, dialogue_count, is_closed
):
    model = edit_old_model(release / "models/onepass-int8", tmp_path / "m", values, dialogue_count)
    assert bool(read_value_tables(model)[0].lists) == is_closed
    assert ("north" in read_stored_values(model).spellings["hotel-area"]) == is_closed
    assert bool(read_exportable_spellings(model)["hotel-area"]) == is_closed
