"""The params of onepass that depend on the size of the corpus."""

import pytest
from builders import ROOT, read_bundled_corpus
from dvc.utils.serialize import load_yaml
from transformers import AutoConfig, AutoModel, AutoTokenizer

from turnstate.dialogue import Dialogue
from turnstate.dialogue.file import write_dialogues
from turnstate.io.json_files import write_json
from turnstate.params import Params
from turnstate.trackers.onepass.model import defaults
from turnstate.trackers.onepass.model.params import OnepassParams
from turnstate.trackers.onepass.model.training import train
from turnstate.training.job import create_job


@pytest.mark.parametrize(("dialogue_count", "scale"), [(24, 0.1), (250, 0.5), (8_000, 1)])
def test_learning_rates_scale_with_the_dialogue_count(dialogue_count, scale):
    params = OnepassParams.model_construct(lr=1, head_lr=2)
    scaled = defaults.scale_learning_rates(params, dialogue_count)
    assert (scaled.lr, scaled.head_lr) == (scale, 2 * scale)


@pytest.mark.parametrize(
    ("prefix", "count", "disguise", "expected"),
    [
        ("d", 4_000, 0, True),
        ("d", 3_999, 0, False),
        ("generated-", 4_000, 0, False),
        ("d", 4_000, 0.4, False),
    ],
)
def test_the_fast_defaults_need_many_real_dialogues(prefix, count, disguise, expected):
    dialogues = [Dialogue(f"{prefix}{index}", []) for index in range(count)]
    assert defaults.uses_fast_defaults(OnepassParams(disguise=disguise), dialogues) == expected


@pytest.mark.parametrize(
    ("count", "has_initial_model", "section", "expected"),
    [
        (999, False, {}, {"dropout": 0.1, "averaging": 0.6}),
        (1_000, False, {}, {"dropout": 0, "averaging": 0}),
        (20, True, {}, {"dropout": 0, "averaging": 0}),
        (20, False, {"dropout": 0}, {"dropout": 0, "averaging": 0.6}),
        (1_000, False, {"averaging": 0.5}, {"dropout": 0, "averaging": 0.5}),
    ],
)
def test_only_a_small_corpus_is_regularized_by_default(count, has_initial_model, section, expected):
    dialogues = [Dialogue(str(index), []) for index in range(count)]
    params = OnepassParams(**section)
    assert defaults.resolve_regularization(params, dialogues, has_initial_model) == expected


@pytest.mark.parametrize(("layer_count", "expected"), [(12, 3), (6, 3), (5, 2), (4, 1), (2, 1)])
def test_the_fast_defaults_drop_fewer_layers_of_a_shallow_encoder(layer_count, expected):
    assert defaults.count_dropped_layers(OnepassParams(), layer_count, is_fast=True) == expected


@pytest.fixture(scope="module")
def directory(tiny_encoder, tmp_path_factory):
    """It has an encoder of six layers, and ten normalized dialogues."""
    directory = tmp_path_factory.mktemp("defaults")
    config = AutoConfig.from_pretrained(tiny_encoder, num_hidden_layers=6)
    AutoModel.from_config(config).save_pretrained(directory / "encoder")
    AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(directory / "encoder")
    corpus, normalized = read_bundled_corpus("demo", {}), directory / "normalized"
    for split in ("train", "dev"):
        write_dialogues(normalized / f"{split}.jsonl", corpus.splits[split][:10])
    corpus.schema.save(normalized / "schema.json")
    for table in ("variants", "spellings"):
        write_json(normalized / f"{table}.json", {})
    return directory


@pytest.mark.parametrize(
    ("large_count", "section", "expected"),
    [
        (11, {}, (5, 2, "adamw", 0.1, 0.6)),
        (10, {}, (3, 1, "soap", 0.1, 0.6)),
        (
            10,
            {"dropped_layers": 0, "frozen_layers": 0, "optimizer": "adamw"},
            (6, 0, "adamw", 0.1, 0.6),
        ),
    ],
)
def test_training_reports_the_defaults_that_it_resolved(
    directory, monkeypatch, large_count, section, expected
):
    monkeypatch.setenv("DVC_ROOT", str(directory))
    monkeypatch.setattr(defaults, "_LARGE_CORPUS_DIALOGUE_COUNT", large_count)
    params = load_yaml(ROOT / "params.yaml") | {"tracker": "onepass"}
    params["train"]["encoder"] = str(directory / "encoder")
    job = create_job(Params(**params), section | {"max_steps": 2, "evaluations": 1}, directory)
    train(job)
    keys = ("layers", "frozen_layers", "optimizer", "dropout", "averaging")
    assert tuple(map(job.report.get, keys)) == expected
