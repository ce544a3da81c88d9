"""schema_guided: its input and targets, and a tiny model through training and export."""

import random
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from builders import ROOT, build_dialogue, build_gold_state
from dvc.utils.serialize import load_yaml

import turnstate
from turnstate.artifacts.manifest import write_manifest
from turnstate.cli.main import main
from turnstate.dialogue import Exchange
from turnstate.dialogue.file import write_dialogues
from turnstate.dialogue.schema import Schema, Slot
from turnstate.dialogue.trace import Evidence
from turnstate.io.json_files import write_json
from turnstate.nn.encoders import load_pretrained_encoder, load_pretrained_vocabulary
from turnstate.params import Params
from turnstate.trackers.base.contract import CHECKS
from turnstate.trackers.base.evaluation import compute_exact_jga
from turnstate.trackers.schema_guided.decoding import (
    Candidate,
    decode_candidates,
    resolve_conflicts,
)
from turnstate.trackers.schema_guided.model.augmentation import Augmenter
from turnstate.trackers.schema_guided.model.examples import iter_examples
from turnstate.trackers.schema_guided.model.excerpts import iter_excerpts
from turnstate.trackers.schema_guided.model.features import FeatureBuilder
from turnstate.trackers.schema_guided.model.params import MAX_CHOICES
from turnstate.trackers.schema_guided.model.storage import load_network
from turnstate.trackers.schema_guided.model.synthetic_turns import draw_synthetic_turn
from turnstate.trackers.schema_guided.model.targets import build_targets
from turnstate.trackers.schema_guided.model.utterances import Utterance
from turnstate.trackers.schema_guided.model.value_pools import ValuePools
from turnstate.training.job import Job, create_job, run_job

SLOTS = [
    Slot("area", "", "area", type="choice", values=["north", "south", "east"]),
    Slot("name", "", "name"),
    Slot("people", "", "people", type="number"),
    Slot("time", "", "time", type="time"),
    Slot("venue", "", "venue"),
]


def build_booking(number):
    rng = random.Random(number)
    area, people, hour = rng.choice(SLOTS[0].values), rng.randint(2, 9), rng.randint(1, 9)
    turns = [
        ("", f"Somewhere in the {area}", {"area": area}),
        ("How many?", f"For {people} people", {"people": str(people)}),
        ("What time?", f"At {hour} pm", {"time": f"{hour + 12}:00"}),
    ]
    rng.shuffle(turns)
    return build_dialogue(*turns, ("", "Thank you.", {}), name=str(number))


DIALOGUES = list(map(build_booking, range(30)))


@pytest.fixture(scope="module")
def builder(tiny_encoder):
    encoder = load_pretrained_encoder(str(tiny_encoder))
    return FeatureBuilder(load_pretrained_vocabulary(str(tiny_encoder), encoder))


def decode_targets(builder, slots, prior, exchanges, gold):
    """Return the candidates that a perfect network would give."""
    candidates = {}
    for features in builder.build(slots, prior, exchanges):
        [targets] = build_targets([features], [gold])
        probabilities = targets / np.maximum(targets.sum(-1, keepdims=True), 1)
        candidates |= decode_candidates(features, probabilities, len(exchanges))
    return candidates


@pytest.mark.parametrize(
    ("prior", "system", "user", "slot", "value", "action"),
    [
        ({}, "", "up top", "area", "north", "list"),
        ({}, "", "I am Zo O'Neil.", "name", "Zo O'Neil", "span"),
        ({}, "", "two dozen of us", "people", "24", "span"),
        ({}, "Is 7:30 ok?", "yes", "time", "19:30", "span"),
        ({}, "", "any", "time", "dontcare", "dontcare"),
        ({"name": "Kim"}, "", "the same", "venue", "Kim", "copy"),
        ({"name": "Kim"}, "", "forget it", "name", None, "delete"),
    ],
)
def test_targets_decode_to_the_gold_value(builder, prior, system, user, slot, value, action):
    gold = build_gold_state({s: v for s, v in (prior | {slot: value}).items() if v})
    [candidate] = decode_targets(builder, SLOTS, prior, [Exchange(system, user)], gold)[slot]
    assert (candidate.value, candidate.action) == (value, action)


def test_a_value_that_the_text_lacks_has_no_option(builder):
    gold = build_gold_state({"name": "Kim", "people": "3"})
    candidates = decode_targets(builder, SLOTS, {}, [Exchange("", "Kimberly, for 4")], gold)
    assert candidates["name"] == candidates["people"] == []


def test_a_span_never_starts_or_ends_inside_a_word(builder):
    utterance = Utterance(builder.vocabulary, "We'll take Zo's, ok")
    texts = {
        utterance.text[utterance.offsets[a, 0] : utterance.offsets[b, 1]]
        for a, b in utterance.spans
    }
    assert {"Zo", "Zo's", "We'll take"} <= texts
    assert not [text for text in texts if text.startswith(("ll", "s", "'", "o'")) or text == "Z"]


def test_a_long_list_of_choices_is_reduced_to_those_that_match_the_text(builder):
    values = [*(f"zone {number}" for number in range(500)), "east"]
    [features] = builder.build([replace(SLOTS[0], values=values)], {}, [Exchange("", "go east")])
    choices = [value for _, _, value in features.slots[0].choices]
    assert len(choices) == MAX_CHOICES
    assert "east" in choices


def test_only_slots_that_take_the_same_values_are_described_in_each_turn(builder):
    [features] = builder.build(SLOTS, {}, [Exchange("", "the venue")])
    names = {slot.slot.name: [token.word for token in slot.body] for slot in features.slots}
    assert {name for name, words in names.items() if name in words} == {"name", "venue"}


def test_the_input_grows_linearly_with_the_slots(builder):
    def measure_inputs(slot_count):
        slots = [Slot(f"s{n:03}", "", f"slot {n:03}") for n in range(slot_count)]
        inputs = builder.build(slots, {}, [Exchange("", "hello")])
        return [len(features.arrays["ids"]) for features in inputs]

    assert max(measure_inputs(400)) <= 1.1 * max(measure_inputs(200))
    assert sum(measure_inputs(400)) <= 2.05 * sum(measure_inputs(200))


def test_augmentation_leaves_every_gold_value_reachable(builder):
    dialogue = build_dialogue(
        ("", "Mr Roy here, in the north", {"name": "Mr Roy", "area": "north"}),
        ("At Elm Inn?", "Yes, for 3 people", {"venue": "Elm Inn", "people": "3"}),
    )
    examples = list(iter_examples([dialogue], Schema(SLOTS), 2))
    augmenter, names = Augmenter(examples, ["cheap", "hotel"], 1), set()
    for seed in range(100):
        [example] = augmenter.augment(examples[1:], random.Random(seed))
        prior = {slot: answers[0] for slot, answers in example.prior.items()}
        candidates = decode_targets(builder, example.slots, prior, example.exchanges, example.gold)
        assert all(candidates.values()), example
        names |= set(example.gold.get("name", ()))
    assert len(names) > 1


def test_an_inverted_answer_is_replaced_with_a_plain_one_of_either_polarity():
    dialogue = build_dialogue(("Is it a one-off?", "No, every week", {"recurring": "yes"}))
    slot = Slot("recurring", "", "recurring", type="boolean")
    labelled_answers = {
        (example.exchanges[-1].user[0].lower() == "n", *example.gold["recurring"])
        for example in augment_repeatedly(dialogue, slot, 40)
    }
    assert labelled_answers == {(True, "no"), (False, "yes")}


def augment_repeatedly(dialogue, slot, count):
    examples = list(iter_examples([dialogue], Schema([slot]), 2))
    augmenter = Augmenter(examples, ["cheap"], 1)
    return [augmenter.augment(examples[:1], random.Random(seed))[0] for seed in range(count)]


def test_a_reply_to_a_template_offer_is_labelled_with_the_value_that_it_selects():
    dialogue = build_dialogue(("", "9:30", {"time": "09:30"}), ("", "16:00", {"time": "16:00"}))
    checked_words = set()
    for example in augment_repeatedly(dialogue, SLOTS[3], 3000):
        system, user = example.exchanges[-1]
        offered = re.findall(r"\d\d:\d\d", system)
        expected = {
            "first": offered[:1],
            "second": offered[1:],
            "last": offered[-1:],
            "earlier": ["09:30"],
            "later": ["16:00"],
            "neither": [],
        }
        for word in expected.keys() & set(user.lower().split()):
            assert list(example.gold.get("time", ())) == expected[word], example
            checked_words.add(word)
    assert len(checked_words) == 6


def test_a_wrong_prior_value_is_still_overwritten_by_the_turn():
    dialogue = build_dialogue(("Where?", "The north", {"area": "north"}))
    examples = [
        example
        for example in augment_repeatedly(dialogue, SLOTS[0], 100)
        if example.exchanges[-1].system == "Where?" and example.prior
    ]
    assert {example.prior["area"] for example in examples} >= {("south",), ("east",)}
    assert {e.gold["area"] for e in examples if "north" in e.exchanges[-1].user} == {("north",)}


def test_a_swapped_choice_changes_the_text_and_the_label_together():
    dialogue = build_dialogue(("Where?", "In the north", {"area": "north"}))
    labelled_texts = {
        (example.exchanges[-1].user.lower(), *example.gold["area"])
        for example in augment_repeatedly(dialogue, SLOTS[0], 200)
        if example.exchanges[-1].system == "Where?" and "area" in example.gold
    }
    # The others have a typo.
    spelled = {
        pair for pair in labelled_texts if pair[0].split()[-1] in (*SLOTS[0].values, "cheap")
    }
    assert spelled == {(f"in the {value}", value) for value in (*SLOTS[0].values, "cheap")}


def test_template_turns_are_labelled_with_what_the_user_says():
    dialogue = build_dialogue(("", "north", {"area": "north"}), ("", "Thanks", {}))
    first, second = iter_examples([dialogue], Schema(SLOTS[:1]), 2)

    def list_labels(example, reply_pattern):
        pools, rng, labels = ValuePools([example]), random.Random(0), set()
        for _ in range(2000):
            turn = draw_synthetic_turn(example, {"area"}, pools, rng, lambda p: rng.random() < p)
            if match := re.fullmatch(reply_pattern, turn.exchanges[-1].user):
                labels.add((match[1], *turn.gold.get("area", ())))
        return labels

    assert list_labels(first, r"It's (\w+)") == {(value, value) for value in SLOTS[0].values}
    assert list_labels(second, r"not north, (\w+)") == {("south", "south"), ("east", "east")}
    assert list_labels(second, r"Scrap (\w+), .*") == {("north",)}


def test_an_excerpt_has_one_kind_of_slot_and_only_the_prior_values_that_it_mentions():
    dialogue = build_dialogue(
        ("", "Roy here, for 3", {"name": "Roy", "people": "3"}),
        ("Where?", "Elm Inn, in the north", {"venue": "Elm Inn", "area": "north"}),
        ("Roy, is that all?", "Make it Oak Hall", {"venue": "Oak Hall"}),
    )
    excerpts = list(iter_excerpts(iter_examples([dialogue], Schema(SLOTS), 2)))
    assert {len(excerpt.exchanges) for excerpt in excerpts} == {1}
    assert [([slot.name for slot in e.slots], e.prior, e.gold) for e in excerpts] == [
        (["name", "venue"], {}, {"name": ("Roy",)}),
        (["people"], {}, {"people": ("3",)}),
        (["area"], {}, {"area": ("north",)}),
        (["name", "venue"], {}, {"venue": ("Elm Inn",)}),
        (
            ["name", "venue"],
            {"name": ("Roy",), "venue": ("Elm Inn",)},
            {"name": ("Roy",), "venue": ("Oak Hall",)},
        ),
    ]


def train_model(directory, encoder, init="starts/none", **section):
    normalized, model = directory / "normalized", directory / "model"
    write_dialogues(normalized / "train.jsonl", DIALOGUES)
    write_dialogues(normalized / "dev.jsonl", DIALOGUES[:5])
    Schema(SLOTS).save(normalized / "schema.json")
    params = load_yaml(ROOT / "params.yaml") | {"tracker": "schema_guided"}
    params["train"] |= {"encoder": str(encoder), "init": str(init)}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        patch.setenv("DVC_ROOT", str(directory))
        run_job(create_job(Params(**params), section, directory), model, directory / "report.json")
    shutil.copy(normalized / "schema.json", model)
    write_json(model / "trained_on.json", [])
    write_manifest(model, "schema_guided", 2)
    return model


@pytest.fixture(scope="module")
def models(tiny_encoder, tmp_path_factory):
    directory = tmp_path_factory.mktemp("schema_guided")
    rates = {"lr": 2e-3, "head_lr": 2e-3, "dropout": 0, "augmentation": 0.3}
    trained = train_model(directory, tiny_encoder, min_steps=300, frozen_layers=0, **rates)
    main(["export", str(trained), str(directory / "int8"), "--precision=int8"])
    return {"trained": trained, "int8": directory / "int8"}


@pytest.mark.xdist_group("baselines")
@pytest.mark.parametrize("name", ["trained", "int8"])
def test_it_fits_a_tiny_corpus_and_passes_the_contract_checks(models, name):
    assert compute_exact_jga(models[name], DIALOGUES) > 0.95
    tracker = turnstate.load(models[name])
    for check in CHECKS:
        check(tracker, [[turn.exchange for turn in d.turns] for d in DIALOGUES[:8]])


@pytest.mark.xdist_group("baselines")
def test_training_starts_from_the_weights_of_an_export(models, tiny_encoder, tmp_path):
    restarted = train_model(
        tmp_path, tiny_encoder, models["int8"], max_steps=1, lr=1e-6, head_lr=1e-6
    )
    expected, actual = (load_network(path).state_dict() for path in (models["trained"], restarted))
    for key, tensor in expected.items():
        assert torch.allclose(actual[key], tensor, atol=0.02 * tensor.abs().max().item()), key


@pytest.mark.xdist_group("baselines")
def test_the_tuned_weights_are_averaged_with_the_initial_ones(
    models, tiny_encoder, tmp_path, monkeypatch
):
    def add_one_to_a_bias(job, network, *_):
        network.keys[-1].bias.detach().add_(1)

    monkeypatch.setattr(Job, "fit", add_one_to_a_bias)
    tuned = train_model(tmp_path, tiny_encoder, models["trained"])
    before, after = (load_network(path).keys[-1].bias for path in (models["trained"], tuned))
    # There are 30 training dialogues, and the initial model counts as 12.
    assert torch.allclose(after - before, torch.tensor(30 / 42), atol=1e-5)


@pytest.mark.parametrize(
    ("probability", "start", "expected"), [(0.6, 2, None), (0.6, 8, "Kim"), (0.97, 2, "Kim")]
)
def test_a_span_goes_to_the_most_confident_slot(probability, start, expected):
    def build_candidates(probability, start):
        span = Candidate("Kim", probability, "span", Evidence(1, "user", start, start + 3), None)
        return [span, Candidate(None, 1 - probability, "keep", None, None)]

    candidates = {"venue": build_candidates(probability, start), "name": build_candidates(0.99, 0)}
    resolved = resolve_conflicts(candidates, {})
    assert (resolved["name"][0].value, resolved["venue"][0].value) == ("Kim", expected)
