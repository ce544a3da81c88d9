"""The training loop, on a network of one parameter."""

import os
from itertools import count

import numpy as np
import pytest
import torch

from turnstate.errors import InputError
from turnstate.params import LoopParams
from turnstate.training.batching import Examples
from turnstate.training.checkpoints import Checkpoint
from turnstate.training.devices import start_accelerator
from turnstate.training.loop import Trainer
from turnstate.training.prefetching import prefetch_map

PARAMS = LoopParams(lr=0.1, dropout=0.5, batch_size=4, epochs=1, min_steps=0, patience=9)


class Bias(torch.nn.Module):
    encoder = None

    def __init__(self):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.zeros(1))
        self.dropout = torch.nn.Dropout()

    def forward(self, batch):
        return (self.bias - self.dropout(batch["target"])) ** 2


def build_batch(indices, seed=0):
    return {"target": np.random.default_rng([seed, *indices]).random(len(indices), "f")}


def fit(augmented_batch=build_batch, network=None, params=PARAMS, **options):
    network, examples = network or Bias(), Examples([1] * 80, build_batch, True, augmented_batch)
    trainer = Trainer(start_accelerator(0), network, examples, examples, params, 0, **options)
    return trainer.fit(Checkpoint(None, []), "bias").curve, network.bias.item()


@pytest.fixture(autouse=True)
def project_root(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))


def test_workers_give_the_same_batches_seeds_and_weights(monkeypatch):
    expected = fit()
    monkeypatch.setenv("TURNSTATE_LOADER_WORKERS", "2")
    main_pid = os.getpid()

    def build_batch_in_worker(indices, seed):
        assert os.getpid() != main_pid
        return build_batch(indices, seed)

    assert fit(build_batch_in_worker) == expected


def test_an_input_error_in_a_worker_keeps_its_message():
    def reject_key(key):
        raise InputError(f"bad key {key}")

    with pytest.raises(InputError, match=r"^bad key 7$"):
        list(prefetch_map(reject_key, [7], worker_count=1))


@pytest.mark.parametrize("worker_count", ["0", "2"])
def test_a_resumed_run_matches(monkeypatch, capsys, worker_count):
    expected = fit()
    monkeypatch.setenv("TURNSTATE_CHECKPOINT_SECONDS", "0")
    batches = iter(range(7))
    with pytest.raises(RuntimeError, match="interrupted"):
        fit(lambda *arguments: interrupt_after(batches, arguments))
    monkeypatch.setenv("TURNSTATE_LOADER_WORKERS", worker_count)
    assert fit() == expected
    assert "resuming at step 7" in capsys.readouterr().err


def fit_with_averaging(augmented_batch=build_batch, network=None, evaluations=1):
    """It averages over the last 30 of 60 steps."""
    params = PARAMS.model_copy(update={"epochs": 3, "evaluations": evaluations})
    return fit(augmented_batch, network, params, averaged_fraction=0.5)


def record_biases(network, evaluations=1):
    """Return the bias before each step, and the final bias."""
    biases = []

    def record_bias(indices, seed):
        biases.append(network.bias.item())
        return build_batch(indices, seed)

    return biases, fit_with_averaging(record_bias, network, evaluations)[1]


class Slope(Bias):
    """Its gradient is constant, so an Adam step is the learning rate, apart from weight decay."""

    def forward(self, batch):
        return self.bias.expand(len(batch["target"]))


def test_averaging_holds_the_rate_and_returns_the_mean_of_steps_40_50_and_60():
    biases, mean_bias = record_biases(Slope())
    np.testing.assert_allclose(-np.diff(biases[30:]), 0.1 * 30 / 56, rtol=0.05)
    assert mean_bias == pytest.approx(biases[50], abs=0.005)


def test_evaluating_the_mean_does_not_change_the_training():
    assert record_biases(Bias(), evaluations=6)[0] == record_biases(Bias())[0]


def test_a_run_resumed_during_averaging_matches(monkeypatch):
    expected = fit_with_averaging()
    monkeypatch.setenv("TURNSTATE_CHECKPOINT_SECONDS", "0")
    batches = iter(range(45))
    with pytest.raises(RuntimeError, match="interrupted"):
        fit_with_averaging(lambda *arguments: interrupt_after(batches, arguments))
    assert fit_with_averaging() == expected


def interrupt_after(remaining_batches, arguments):
    if next(remaining_batches, None) is None:
        raise RuntimeError("interrupted")
    return build_batch(*arguments)


def flip_weight_byte(content):
    return content.replace(np.float32(1.5).tobytes(), np.float32(2.5).tobytes(), 1)


@pytest.mark.parametrize(
    "corrupt", [lambda _: b"", lambda c: c[: len(c) // 2], lambda c: c[:-1], flip_weight_byte]
)
def test_a_corrupt_checkpoint_is_ignored_with_a_warning(corrupt, capsys):
    expected, checkpoint = fit(), Checkpoint(None, [])
    checkpoint.save({"weights": torch.full((9,), 1.5)})
    checkpoint.path.write_bytes(corrupt(checkpoint.path.read_bytes()))
    assert fit() == expected
    assert f"{checkpoint.path} is corrupt" in capsys.readouterr().err


def test_a_failed_checkpoint_write_does_not_stop_training(tmp_path, monkeypatch, capsys):
    expected = fit()
    monkeypatch.setenv("TURNSTATE_CHECKPOINT_SECONDS", "0")
    (tmp_path / ".checkpoints").touch()
    assert fit() == expected
    assert "cannot write the checkpoint" in capsys.readouterr().err


def test_divergence_names_its_first_step():
    targets = iter([1, 1, *[np.inf] * 20])
    with pytest.raises(InputError, match="diverged at step 3;"):
        fit(lambda indices, _: {"target": np.full(len(indices), next(targets), "f")})


def test_kernels_are_strictly_deterministic_unless_the_network_needs_others(capsys):
    class NondeterministicBias(Bias):
        def forward(self, batch):
            torch.zeros(1).put_(torch.zeros(1, dtype=torch.long), torch.ones(1))
            return super().forward(batch)

    expected = fit()
    assert not torch.is_deterministic_algorithms_warn_only_enabled()
    with pytest.warns(UserWarning, match="deterministic"):
        assert fit(network=NondeterministicBias()) == expected
    assert "put_ is nondeterministic" in capsys.readouterr().err


@pytest.mark.parametrize(("dev_count", "expected_steps"), [(500, 5), (499, 20)])
def test_a_perfect_score_on_a_large_dev_split_stops_training(dev_count, expected_steps):
    def build_examples(count):
        return Examples([1] * count, lambda indices: {"target": np.zeros(len(indices), "f")})

    train, dev = build_examples(80), build_examples(dev_count)
    trainer = Trainer(start_accelerator(0), Bias(), train, dev, PARAMS, seed=0)
    assert trainer.fit(Checkpoint(None, []), "bias").step == expected_steps


class Regression(torch.nn.Module):
    """Its inputs are strongly correlated, which slows AdamW."""

    encoder = None

    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(16, 4)

    def forward(self, batch):
        return (self.layer(batch["inputs"]) - batch["target"]).square().sum(-1)


def build_regression_batch(indices, seed=0):
    rng = np.random.default_rng(0)
    rotation = np.linalg.qr(rng.normal(size=(16, 16)))[0]
    mixing, weights = np.geomspace(30, 0.3, 16)[:, None] * rotation, rng.normal(size=(16, 4))
    inputs = np.random.default_rng([seed, *indices]).normal(size=(len(indices), 16)) @ mixing
    return {"inputs": inputs.astype("f"), "target": (inputs @ weights).astype("f")}


def fit_regression(augmented_batch=build_regression_batch, use_soap=True):
    accelerator = start_accelerator(0)
    examples = Examples([1] * 1_920, build_regression_batch, True, augmented_batch)
    params = PARAMS.model_copy(update={"batch_size": 16})
    trainer = Trainer(accelerator, Regression(), examples, examples, params, 0, use_soap)
    return trainer.fit(Checkpoint(None, []), "regression").curve


def test_soap_fits_correlated_inputs_in_fewer_steps_than_adamw():
    soap, adamw = (fit_regression(use_soap=flag)[-1]["dev_loss"] for flag in (True, False))
    assert soap < adamw / 10


def test_a_resumed_run_with_soap_matches(monkeypatch):
    expected = fit_regression()
    monkeypatch.setenv("TURNSTATE_CHECKPOINT_SECONDS", "0")
    step_numbers = count()

    def interrupt_at_step_27(indices, seed):
        if next(step_numbers) == 27:
            raise RuntimeError("interrupted")
        return build_regression_batch(indices, seed)

    with pytest.raises(RuntimeError, match="interrupted"):
        fit_regression(interrupt_at_step_27)
    assert fit_regression(interrupt_at_step_27) == expected
    assert next(step_numbers) == 1 + expected[-1]["step"]


def test_divergence_with_soap_is_an_input_error():
    def build_nan_batch(indices, seed):
        return {name: array * np.nan for name, array in build_regression_batch(indices).items()}

    with pytest.raises(InputError, match="diverged at step 1"):
        fit_regression(build_nan_batch)
