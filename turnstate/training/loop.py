"""The training loop of every network.

A network's `encoder` attribute is its pretrained part, or None. Its `forward` returns one loss, a
negative log probability, for each prediction in the batch.
"""

import math
import sys
import time
from contextlib import closing
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import torch
from accelerate import Accelerator
from tqdm import tqdm

from turnstate.errors import InputError
from turnstate.nn.encoders import copy_trainable_weights, set_dropout, to_tensors
from turnstate.params import LoopParams, ModelParams
from turnstate.text.batching import Batch, make_inference_batches
from turnstate.training.averaging import AveragingSchedule
from turnstate.training.batching import Examples, iter_batches, make_epoch_batches
from turnstate.training.checkpoints import Checkpoint
from turnstate.training.devices import enable_cpu_bf16, run_deterministically
from turnstate.training.optimizers import build_optimizer
from turnstate.training.prefetching import get_worker_count, prefetch_map
from turnstate.training.progress import Progress
from turnstate.training.subsampling import draw_subsample

# The learning rate rises linearly over this fraction of the steps, then decays linearly to 0.
_WARMUP_FRACTION = 0.06
_MAX_GRADIENT_NORM = 2.0
# `min_steps` is capped at this many epochs, beyond which a tiny corpus is only memorized.
_MAX_EPOCHS_FOR_MIN_STEPS = 40
# Bounds the time of an evaluation on a large dev split.
_MAX_DEV_EXAMPLES = 1_000
# With fewer dev predictions, the best score is mostly noise, so the last weights are kept.
_MIN_SELECTION_COUNT = 30
# Training stops at this dev score, which leaves nothing to gain, if at least this many dev
# predictions support it.
_SATURATED_SCORE = 0.999
_MIN_SATURATED_COUNT = 500
# Losses are checked for divergence once in this many steps.
_LOSS_READ_INTERVAL = 50


class _StepInput(NamedTuple):
    indices: list[int]
    arrays: Batch
    seed: int
    # Turns the sum of this process's losses into its part of the batch mean.
    loss_scale: float


def count_planned_steps(steps_per_epoch: int, params: LoopParams) -> int:
    """`min_steps` gives a small corpus more epochs, so that one setting suits all sizes."""
    step_count = max(
        params.epochs * steps_per_epoch,
        min(params.min_steps, _MAX_EPOCHS_FOR_MIN_STEPS * steps_per_epoch),
    )
    return step_count if params.max_steps is None else min(step_count, params.max_steps)


class Trainer:
    def __init__(
        self,
        accelerator: Accelerator,
        network: Any,
        train: Examples,
        dev: Examples,
        params: LoopParams,
        seed: int,
        use_soap: bool = False,
        averaged_fraction: float = 0,
    ) -> None:
        self._accelerator = accelerator
        self._network = network
        self._train, self._dev = train, dev
        self._params, self._seed = params, seed
        self._rank, self._process_count = accelerator.process_index, accelerator.num_processes
        self._worker_count = get_worker_count(accelerator)
        self._pending_losses: list[torch.Tensor] = []
        self._step_count = count_planned_steps(
            len(make_epoch_batches(train, params.batch_size, seed, 0)), params
        )
        self._averaging = AveragingSchedule(self._step_count, averaged_fraction)
        set_dropout(network, params.dropout)
        network.to(accelerator.device)
        self._trainable = [p for p in network.parameters() if p.requires_grad]
        self._learning_rates = (
            params.lr,
            params.head_lr if isinstance(params, ModelParams) else params.lr,
        )
        self._wrapped_network, self._optimizer = accelerator.prepare(
            network, build_optimizer(network, use_soap)
        )

    def fit(self, checkpoint: Checkpoint, description: str) -> Progress:
        """Train, then load the weights of the evaluation with the best dev score."""
        progress = self._restore_checkpoint(checkpoint)
        is_main = self._accelerator.is_main_process
        if progress.step and is_main:
            print(f"{description}: resuming at step {progress.step}", file=sys.stderr)
        start_time = time.monotonic() - progress.seconds
        evaluation_interval = math.ceil(self._step_count / self._params.evaluations)
        batches = iter_batches(self._train, self._params.batch_size, self._seed)
        remaining = islice(enumerate(batches), progress.step, self._step_count)
        step_inputs = prefetch_map(self._build_step_input, remaining, self._worker_count)
        progress_bar = tqdm(
            desc=description,
            total=self._step_count,
            initial=progress.step,
            disable=not is_main,
            mininterval=0.2 if sys.stderr.isatty() else 30,
            maxinterval=60,
            smoothing=0.02,
        )
        precision = enable_cpu_bf16(self._network.encoder, self._accelerator)
        self._wrapped_network.train()
        with progress_bar, precision, closing(step_inputs):
            for step_input in step_inputs:
                self._pending_losses.append(self._run_step(step_input, progress.step))
                progress.step += 1
                self._averaging.update_mean(progress.mean_weights, self._network, progress.step)
                progress_bar.update()
                if progress.step % _LOSS_READ_INTERVAL == 0:
                    self._read_losses(progress)
                if progress.step % evaluation_interval == 0 or progress.step == self._step_count:
                    progress_bar.set_postfix(self._evaluate_on_dev(progress))
                progress.seconds = time.monotonic() - start_time
                if progress.should_stop(self._params.patience):
                    break
                if is_main and checkpoint.is_due():
                    checkpoint.save(self._build_checkpoint(progress))
        self._network.load_state_dict(progress.best_weights, strict=False)
        self._network.eval()
        # If the wrapper outlives the process group, freeing it can deadlock on the GIL.
        del self._wrapped_network
        self._accelerator.free_memory()
        return progress

    def _build_step_input(self, numbered_batch: tuple[int, list[int]]) -> _StepInput:
        """This may run in a worker process, so it must not use the device."""
        step, batch = numbered_batch
        # With one seed per step, a resumed run draws the same dropout as an uninterrupted one.
        seed = int(np.random.SeedSequence([self._seed, step, self._rank]).generate_state(1)[0])
        shard = batch[self._rank :: self._process_count]
        # A process with an empty shard must still take part in the gradient all-reduce.
        indices, augment = shard or batch[:1], self._train.augmented_batch
        arrays = augment(indices, seed) if augment else self._train.batch(indices)
        return _StepInput(indices, arrays, seed, self._process_count / len(batch) if shard else 0.0)

    def _run_step(self, step_input: _StepInput, step: int) -> torch.Tensor:
        """Return the mean loss as a tensor: reading its value would wait for the device."""
        warmup_steps = math.ceil(_WARMUP_FRACTION * self._step_count)
        remaining_steps = self._step_count - min(step, self._averaging.first_step)
        scale = min(
            (step + 1) / warmup_steps, remaining_steps / max(1, self._step_count - warmup_steps), 1
        )
        for group, rate in zip(self._optimizer.param_groups, self._learning_rates, strict=True):
            group["lr"] = rate * scale

        def compute_gradients() -> torch.Tensor:
            self._optimizer.zero_grad()
            torch.manual_seed(step_input.seed)
            losses = self._wrapped_network(to_tensors(step_input.arrays, self._accelerator.device))
            self._accelerator.backward(self._sum_losses(losses, step_input) * step_input.loss_scale)
            mean_loss: torch.Tensor = self._accelerator.reduce(losses.detach().mean(), "mean")
            return mean_loss

        mean_loss = run_deterministically(compute_gradients)
        self._accelerator.clip_grad_norm_(self._trainable, _MAX_GRADIENT_NORM)
        self._optimizer.step()
        return mean_loss

    def _sum_losses(self, losses: torch.Tensor, step_input: _StepInput) -> torch.Tensor:
        """Return the sum, or an estimate of it that is cheaper to backpropagate."""
        # A GPU would wait for the host, and several processes for the slowest.
        is_allowed = self._train.has_loss_per_example and losses.is_cpu and self._process_count == 1
        if is_allowed and (subsample := draw_subsample(losses.detach().numpy(), step_input.seed)):
            arrays = self._train.batch([step_input.indices[row] for row in subsample.rows])
            losses = self._wrapped_network(to_tensors(arrays, losses.device))
            losses = losses * torch.tensor(subsample.weights)
        return losses.sum()

    def _read_losses(self, progress: Progress) -> None:
        """Copy the losses since the last call to `progress`, with one device synchronization."""
        losses = torch.stack(self._pending_losses).tolist() if self._pending_losses else []
        self._pending_losses.clear()
        for step, loss in enumerate(losses, progress.step - len(losses) + 1):
            if not math.isfinite(loss):
                raise InputError(f"the loss diverged at step {step}; lower `lr` or `head_lr`")
        progress.recent_losses += losses

    @cached_property
    def _dev_batches(self) -> list[Batch]:
        rng = np.random.default_rng(0)
        sample = rng.permutation(len(self._dev.lengths))[:_MAX_DEV_EXAMPLES].tolist()
        shard = sample[self._rank :: self._process_count]
        groups = make_inference_batches([self._dev.lengths[index] for index in shard])
        batches = [[shard[index] for index in group] for group in groups]
        return list(prefetch_map(self._dev.batch, batches, self._worker_count))

    def _evaluate_on_dev(self, progress: Progress) -> dict[str, float]:
        """The dev score is the mean probability of a fully correct prediction.

        It is smoother than accuracy and, unlike the loss, not dominated by a few wrong labels.
        Once averaging has begun, the mean weights are evaluated.
        """
        self._read_losses(progress)
        sums = torch.zeros(3, device=self._accelerator.device)
        current_weights = copy_trainable_weights(self._network)
        self._network.load_state_dict(progress.mean_weights, strict=False)
        evaluated_weights = copy_trainable_weights(self._network)
        self._network.eval()
        with torch.no_grad():
            for arrays in self._dev_batches:
                losses = self._network(to_tensors(arrays, self._accelerator.device))
                sums += torch.stack([losses, (-losses).exp(), torch.ones_like(losses)]).sum(1)
        self._network.load_state_dict(current_weights, strict=False)
        self._network.train()
        sums = self._accelerator.reduce(sums, "sum")
        loss, score = (sums[:2] / sums[2]).tolist()
        progress.is_saturated = score >= _SATURATED_SCORE and int(sums[2]) >= _MIN_SATURATED_COUNT
        if score >= progress.best_score or int(sums[2]) < _MIN_SELECTION_COUNT:
            progress.best_step, progress.best_score = progress.step, score
            progress.best_weights = evaluated_weights
        point = {
            "train_loss": np.mean(progress.recent_losses),
            "dev_loss": loss,
            "dev_score": score,
        }
        rounded = {name: round(float(value), 4) for name, value in point.items()}
        progress.curve.append({"step": progress.step, **rounded})
        progress.recent_losses = []
        return rounded

    def _build_checkpoint(self, progress: Progress) -> dict[str, Any]:
        self._read_losses(progress)
        scaler = self._accelerator.scaler
        return {
            "progress": vars(progress),
            "weights": copy_trainable_weights(self._network),
            "optimizer": self._optimizer.state_dict(),
            "scaler": scaler.state_dict() if scaler else None,
        }

    def _restore_checkpoint(self, checkpoint: Checkpoint) -> Progress:
        content = checkpoint.load()
        if content is None:
            return Progress()
        self._network.load_state_dict(content["weights"], strict=False)
        self._optimizer.load_state_dict(content["optimizer"])
        if content["scaler"] and self._accelerator.scaler:
            self._accelerator.scaler.load_state_dict(content["scaler"])
        return Progress(**content["progress"])
