"""The five baselines: one contract, and their differences."""

import json
import random
import shutil

import numpy as np
import pytest
from builders import ROOT, build_dialogue, write_lines
from dvc.utils.serialize import load_yaml
from test_encoders import write_encoder

import turnstate
from turnstate.artifacts.manifest import write_manifest
from turnstate.corpora.value_tables import learn_values
from turnstate.dialogue import Exchange
from turnstate.dialogue.file import to_record, write_dialogues
from turnstate.errors import InputError
from turnstate.io.json_files import read_json, write_json
from turnstate.params import Params
from turnstate.schemas.building import build_schema
from turnstate.schemas.description import SlotDescription
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.base.contract import CHECKS
from turnstate.trackers.base.evaluation import compute_exact_jga
from turnstate.trackers.baselines.model.targets import KEEP, VALUE, SpanEncoder, Window
from turnstate.trackers.baselines.model.training import build_examples
from turnstate.trackers.baselines.model.windows import tokenize_window
from turnstate.trackers.sumbt.model.training import split_into_chunks
from turnstate.training.job import create_job, run_job
from turnstate.values.variants import VariantMap

pytestmark = pytest.mark.xdist_group("baselines")
BASELINES = ["spanptr", "trade", "bertdst", "somdst", "sumbt"]


def build_random_dialogue(number):
    rng = random.Random(number)
    area, kind = rng.choice(["north", "south", "east"]), rng.choice(["hostel", "guest house"])
    turns = [
        ("", f"Somewhere in the {area}", {"hotel-area": area}),
        rng.choice(
            [
                ("Which type?", f"A {kind} please", {"hotel-type": kind}),
                ("Which type?", "I have no preference", {"hotel-type": "dontcare"}),
                ("Which type?", "I do not need a room", {"hotel-type": "none"}),
            ]
        ),
        ("", "Thank you.", {}),
    ]
    rng.shuffle(turns)
    return build_dialogue(*turns, name=str(number))


DIALOGUES = list(map(build_random_dialogue, range(40)))


@pytest.fixture(scope="module")
def normalized(tmp_path_factory):
    directory = tmp_path_factory.mktemp("data") / "normalized"
    write_dialogues(directory / "train.jsonl", DIALOGUES)
    write_dialogues(directory / "dev.jsonl", DIALOGUES[:8])
    types = SlotDescription(values=["hostel", "guest house", "none"])
    build_schema({"hotel-type": types}, DIALOGUES).save(directory / "schema.json")
    for name, table in zip(("variants", "spellings"), learn_values(DIALOGUES, {}), strict=True):
        write_json(directory / f"{name}.json", table)
    return directory


def train_baseline(name, encoder, granularities, normalized, directory, **overrides):
    params = load_yaml(ROOT / "params.yaml") | {"tracker": name}
    params["train"] |= {"encoder": str(encoder), "granularity": granularities}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        patch.setenv("DVC_ROOT", str(directory))
        job = create_job(Params(**params), overrides, normalized.parent)
        run_job(job, directory / "model", directory / "report.json")
    for table in ("schema.json", "spellings.json"):
        shutil.copy(normalized / table, directory / "model")
    write_manifest(directory / "model", name, granularities[0])
    return directory / "model"


@pytest.fixture(scope="module", params=BASELINES)
def baseline(request, normalized, tiny_encoder, tmp_path_factory):
    name, directory = request.param, tmp_path_factory.mktemp(request.param)
    mix = [0, -1] if name in ("spanptr", "trade") else [1, 2]
    overrides = {"lr": 3e-3, "dropout": 0, "batch_size": 8, "min_steps": 200}
    overrides |= {"width": 48} if mix[0] == 0 else {"head_lr": 3e-3}
    return train_baseline(name, tiny_encoder, mix, normalized, directory, **overrides)


def test_it_fits_a_tiny_corpus_once_saved_and_loaded(baseline):
    assert compute_exact_jga(baseline, DIALOGUES) > 0.95


def test_it_predicts_a_listed_none(baseline):
    session = turnstate.load(baseline).session()
    assert session.update("Somewhere in the north").state == {"hotel-area": "north"}
    state = session.update("I do not need a room", system="Which type?").state
    assert state == {"hotel-area": "north", "hotel-type": "none"}


def test_it_satisfies_the_tracker_contract(baseline):
    tracker = turnstate.load(baseline)
    for check in CHECKS:
        check(tracker, [[turn.exchange for turn in dialogue.turns] for dialogue in DIALOGUES[:10]])


@pytest.mark.parametrize("model_type", ["modernbert", "roberta", "electra"])
@pytest.mark.parametrize("name", ["bertdst", "somdst", "sumbt"])
def test_it_trains_and_tracks_with_other_encoders(name, model_type, normalized, tmp_path):
    encoder = write_encoder(tmp_path / "encoder", model_type, embedding_size=16)
    model = train_baseline(name, encoder, [1], normalized, tmp_path, max_steps=2, evaluations=1)
    assert np.isfinite(read_json(tmp_path / "report.json")["curve"][-1]["dev_loss"])
    state = turnstate.load(model).session().update("Somewhere in the north").state
    assert set(state) <= {"hotel-area", "hotel-type"}


def test_somdst_refuses_factorized_embeddings_before_training(normalized, tmp_path):
    encoder = write_encoder(tmp_path / "encoder", "electra", embedding_size=8)
    with pytest.raises(InputError, match=r"embedding size equal to the hidden size.* 8 and 16"):
        train_baseline("somdst", encoder, [1], normalized, tmp_path)


def test_it_ignores_gold(cli, baseline, tmp_path):
    records = list(map(to_record, DIALOGUES[:5]))
    with_gold = cli("track", baseline, write_lines(tmp_path / "gold.jsonl", records), "--trace")
    for turn in (turn for record in records for turn in record["turns"]):
        turn["state"] = {"hotel-area": "west"}
    assert with_gold == cli(
        "track", baseline, write_lines(tmp_path / "x.jsonl", records), "--trace"
    )
    assert json.loads(with_gold.splitlines()[0])["turns"][-1]["state"]


def test_it_refuses_a_new_schema_and_an_export(cli, baseline, tmp_path):
    with pytest.raises(InputError, match="specific to the training slots"):
        turnstate.load(baseline, schema={"bike-size": {}})
    with pytest.raises(SystemExit, match="cannot be exported; these can: hidst, onepass"):
        cli("export", baseline, tmp_path / "out")


REVISED_AREA = build_dialogue(
    ("", "in the north", {"hotel-area": "north"}),
    ("north or south?", "the south", {"hotel-area": "south"}),
    ("", "a hostel", {"hotel-type": "hostel"}),
)


def test_a_mix_pools_each_distinct_window_once_with_the_gold_prior_before_it():
    examples = [
        (len(example.window.exchanges), example.window.prior, sorted(example.gold))
        for example in build_examples([REVISED_AREA], [1, 2])
    ]
    assert examples == [
        (1, {}, ["hotel-area"]),
        (1, {"hotel-area": "north"}, ["hotel-area"]),
        (2, {}, ["hotel-area"]),
        (1, {"hotel-area": "south"}, ["hotel-type"]),
        (2, {"hotel-area": "north"}, ["hotel-area", "hotel-type"]),
    ]


def test_sumbt_cuts_one_copy_for_each_granularity():
    copies = split_into_chunks([REVISED_AREA], [1, 2])
    assert [list(map(len, chunks)) for chunks in copies] == [[1, 1, 1], [2, 1]]


@pytest.mark.parametrize("baseline", ["bertdst"], indirect=True)
def test_a_span_target_is_the_last_mention_and_a_long_window_is_truncated_from_the_left(baseline):
    vocabulary, schema = Vocabulary.load(baseline), build_schema({}, DIALOGUES)
    encoder = SpanEncoder(vocabulary, schema, [KEEP, VALUE])
    tokenized = encoder.tokenize(Window([turn.exchange for turn in REVISED_AREA.turns], {}))
    gold = {"hotel-area": ("south",), "hotel-type": ("guest house",)}
    targets = encoder.collate_targets([tokenized], [gold], VariantMap({}))
    assert targets["gates"].tolist() == [[1, 1]]
    [(first, last)] = targets["answers"]
    assert tokenized.get_evidence(first, last, 3) == (2, "user", 4, 9)

    truncated = tokenize_window(
        vocabulary, [Exchange("a " * 50, "north"), Exchange("", "the south")], 8
    )
    assert (len(truncated.ids), truncated.get_text(2, 2)) == (8, "north")
