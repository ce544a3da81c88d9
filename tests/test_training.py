import time

import numpy as np
import pytest
import torch

from turnstate.dialogue.schema import Schema, Slot
from turnstate.errors import InputError
from turnstate.params import ModelParams
from turnstate.trackers.hidst.model.components import create_component
from turnstate.trackers.hidst.model.word_vectors import embed_with_glove
from turnstate.training.batching import Examples, make_epoch_batches
from turnstate.training.checkpoints import Checkpoint
from turnstate.training.devices import start_accelerator
from turnstate.training.loop import Trainer, count_planned_steps
from turnstate.training.subsampling import draw_subsample

WEIGHTS = "models/domain/weights.safetensors"


def build_params(**changes):
    rates = {"encoder": None, "lr": 0.1, "head_lr": 0.1, "dropout": 0, "batch_size": 4}
    lengths = {"epochs": 1, "min_steps": 0, "max_steps": None, "evaluations": 10, "patience": 2}
    return ModelParams(**rates | lengths | changes)


def kill_once_checkpointed(project):
    process = project.start_process(
        "python", "-m", "stages.train", "domain", TURNSTATE_CHECKPOINT_SECONDS="0"
    )
    while not list(project.root.glob(".checkpoints/*.pt")):
        assert process.poll() is None, process.communicate()[0]
        time.sleep(0.02)
    process.kill()
    process.communicate()


def test_a_killed_stage_resumes_to_the_same_weights_but_not_under_other_params(project):
    project.set_params("domain", dropout=0.1)
    kill_once_checkpointed(project)
    project.set_params("domain", dropout=0.2, max_steps=2)
    assert "resuming" not in project.run_stage("train", "domain")
    project.set_params("domain", dropout=0.1, max_steps=None)
    assert "resuming at step" in project.run_stage("train", "domain")
    resumed = project.read_bytes(WEIGHTS)
    assert not list(project.root.glob(".checkpoints/*"))
    assert "resuming" not in project.run_stage("train", "domain")
    assert project.read_bytes(WEIGHTS) == resumed


def test_a_checkpoint_is_not_found_under_other_data(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    data = tmp_path / "train.jsonl"
    data.write_text("one")
    Checkpoint({"lr": 1}, [data]).save({"step": 3})
    assert Checkpoint({"lr": 1}, [data]).load() == {"step": 3}
    data.write_text("two")
    assert Checkpoint({"lr": 1}, [data]).load() is None


def test_two_processes_match_the_losses_of_one(project, trained):
    launcher = "accelerate launch --multi_gpu --num_processes=2 --main_process_port=0"
    on_this_cpu = {"CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"}
    project.run_dvc(
        "exp", "run", "-S", f"train.launcher='{launcher}'", "train@domain", **on_this_cpu
    )
    single, distributed = (p.read_json("data/reports/domain.json") for p in (trained, project))
    assert distributed["hardware"].endswith("2 threads")
    for measure in ("train_loss", "dev_loss"):
        assert distributed["curve"][0][measure] == pytest.approx(
            single["curve"][0][measure], rel=0.02
        )


class Bias(torch.nn.Module):
    """Fits one number to each example's target."""

    def __init__(self):
        super().__init__()
        self.encoder = torch.nn.Module()
        self.encoder.base_model = torch.nn.Linear(1, 1)
        self.bias = torch.nn.Parameter(torch.zeros(1))

    def forward(self, batch):
        return (self.bias - batch["target"]) ** 2


def fit_bias(dev_count):
    """While converging to the train target 9, the bias passes the dev target 1.7."""

    def build_examples(target, count):
        return Examples([1] * count, lambda indices: {"target": np.full(len(indices), target, "f")})

    network, train, dev = Bias(), build_examples(9, 400), build_examples(1.7, dev_count)
    trainer = Trainer(start_accelerator(0), network, train, dev, build_params(), 0)
    return trainer.fit(Checkpoint(None, []), "bias"), network.bias.item()


def test_training_stops_early_and_keeps_the_best_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    progress, bias = fit_bias(dev_count=30)
    assert (progress.best_step, progress.step) == (20, 40)
    assert bias == pytest.approx(1.7, abs=0.2)


def test_a_subsample_estimates_the_sum_without_bias_and_keeps_every_high_loss():
    losses = np.array([2.0, 0.5, 0.015, 0.006, *[0.003] * 12])
    subsamples = [draw_subsample(losses, seed) for seed in range(4000)]
    weights = np.zeros((len(subsamples), len(losses)))
    for row, subsample in zip(weights, subsamples, strict=True):
        row[subsample.rows] = subsample.weights
    assert (weights[:, :2] == 1).all()
    assert weights.mean(0) == pytest.approx(1, abs=0.15)
    assert (weights > 0).mean() < 0.3


@pytest.mark.parametrize("losses", [[1.0, 1.0, 1.0, 0.0], [np.nan, 0.0, 0.0, 0.0]])
def test_a_batch_of_high_or_diverged_losses_is_used_whole(losses):
    assert draw_subsample(np.array(losses), 0) is None


def test_training_on_subsamples_finds_the_optimum_of_all_examples(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    # Unweighted, the rare high losses would pull the bias to about 0.11.
    targets, batch_sizes = np.array([1.0, *[0.0] * 19] * 20, "f"), []

    def build_batch(indices):
        batch_sizes.append(len(indices))
        return {"target": targets[indices]}

    examples = Examples([1] * len(targets), build_batch, has_loss_per_example=True)
    params = build_params(batch_size=20, epochs=40, evaluations=1, head_lr=0.005)
    network = Bias()
    Trainer(start_accelerator(0), network, examples, examples, params, 0).fit(
        Checkpoint(None, []), "bias"
    )
    assert sum(size < 10 for size in batch_sizes) > 700
    assert network.bias.item() == pytest.approx(targets.mean(), abs=0.01)


def test_a_tiny_dev_split_selects_no_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    progress, bias = fit_bias(dev_count=29)
    assert (progress.best_step, progress.step) == (100, 100)
    assert bias > 3


@pytest.mark.parametrize(
    ("steps_per_epoch", "changes", "steps"),
    [
        (1000, {"epochs": 2, "min_steps": 700}, 2000),
        (100, {"epochs": 2, "min_steps": 700}, 700),
        (2, {"min_steps": 700}, 80),
        (1000, {"max_steps": 5}, 5),
    ],
)
def test_planned_steps(steps_per_epoch, changes, steps):
    assert count_planned_steps(steps_per_epoch, build_params(**changes)) == steps


def test_batches_cover_every_example_with_little_padding():
    lengths = np.random.default_rng(0).integers(5, 100, 2000).tolist()
    batches = make_epoch_batches(Examples(lengths, None), 16, seed=0, epoch=0)
    assert sorted(index for batch in batches for index in batch) == list(range(2000))
    assert sum(len(b) * max(lengths[i] for i in b) for b in batches) < 1.05 * sum(lengths)
    assert batches != make_epoch_batches(Examples(lengths, None), 16, seed=0, epoch=1)


@pytest.mark.parametrize("component", ["domain_change", "domain", "slot_action", "slot_value"])
def test_parameter_counts_do_not_depend_on_the_schema(component, tiny_encoder):
    def count_parameters(domains):
        schema = Schema(
            Slot(f"d{d}-s{s}", f"d{d}", f"s{s}") for d in range(domains) for s in range(domains)
        )
        network = create_component(component, str(tiny_encoder), schema, None).network
        return sum(parameter.numel() for parameter in network.parameters())

    assert count_parameters(2) == count_parameters(9)


def test_a_tuned_answer_head_is_preserved(tiny_encoder, tmp_path):
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    tuned = AutoModelForQuestionAnswering.from_pretrained(tiny_encoder)
    tuned.save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path)
    network = create_component("slot_value", str(tmp_path), Schema([]), None).network
    assert torch.equal(network.encoder.qa_outputs.weight, tuned.qa_outputs.weight)


def test_glove_vectors_become_the_frozen_queries(tiny_encoder, tmp_path):
    glove = tmp_path / "glove.txt"
    glove.write_text("\ufeffhotel 1 -1 1 -1\r\n. . . 0 0 0 0\r\n", encoding="utf-8")
    schema = Schema(Slot(f"{domain}-area", domain, "area") for domain in ("hotel", "taxi", "bus"))
    network = create_component("domain", str(tiny_encoder), schema, glove).network
    hotel, taxi, bus = network.query_vectors.tolist()
    assert hotel == [1, -1, 1, -1]
    assert taxi != bus, "words that the file lacks must still differ"
    assert not network.query_vectors.requires_grad


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hotel 1 x", "line 1: expected a word"),
        ("hotel 1 2\ntaxi 1", "line 2"),
        ("cat 1", "no vector"),
    ],
)
def test_a_bad_glove_file_is_named(tmp_path, text, cause):
    (tmp_path / "glove.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        embed_with_glove(["hotel", "taxi"], tmp_path / "glove.txt")
