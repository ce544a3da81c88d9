"""One training stage, and the inputs that it passes to a tracker's `train`.

torch and transformers take seconds to import, so this module imports them on first use.
"""

import os
import platform
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from turnstate.dialogue import Dialogue
from turnstate.dialogue.file import read_dialogues
from turnstate.dialogue.granularity import resolve_granularities
from turnstate.dialogue.schema import Schema
from turnstate.io.json_files import read_json, write_json
from turnstate.params import ENCODER_VECTORS, Params
from turnstate.settings_file import validate_settings
from turnstate.trackers.registry import fingerprint_code, get_spec

if TYPE_CHECKING:
    from accelerate import Accelerator

    from turnstate.text.vocabulary import Vocabulary
    from turnstate.training.batching import Examples
    from turnstate.training.checkpoints import Checkpoint

_NORMALIZED_INPUTS = ("train.jsonl", "dev.jsonl", "schema.json", "variants.json", "spellings.json")


@dataclass
class Job:
    """The inputs of one training. The test split is not among them."""

    tracker: str
    # The section under `train`: the tracker's name, or that of one of its components.
    name: str
    params: Any
    encoder: str
    # The model directory of `train.init`.
    initial_model: Path | None
    # The GloVe file of `train.word_vectors`.
    word_vectors: Path | None
    seed: int
    granularities: list[int]
    normalized_directory: Path
    # The labels of this component, for a tracker that has components.
    labels_directory: Path | None
    report: dict[str, Any] = field(default_factory=dict)
    checkpoint: "Checkpoint | None" = None

    def dialogues(self, split: str) -> list[Dialogue]:
        return list(read_dialogues(self.normalized_directory / f"{split}.jsonl"))

    def schema(self) -> Schema:
        return Schema.load(self.normalized_directory / "schema.json")

    def read_table(self, name: str) -> Any:
        """`name` is `variants` or `spellings`."""
        return read_json(self.normalized_directory / f"{name}.json")

    def load_encoder(self, dropped_layers: int = 0) -> tuple[Any, "Vocabulary"]:
        from turnstate.nn.encoders import load_pretrained_encoder, load_pretrained_vocabulary

        encoder = load_pretrained_encoder(self.encoder, dropped_layers=dropped_layers)
        return encoder, load_pretrained_vocabulary(self.encoder, encoder)

    @cached_property
    def accelerator(self) -> "Accelerator":
        from turnstate.training.devices import describe_hardware, start_accelerator

        accelerator = start_accelerator(self.seed)
        self.report["hardware"] = describe_hardware(accelerator)
        return accelerator

    def fit(self, network: Any, train: "Examples", dev: "Examples", **options: Any) -> None:
        """Run the training loop, with `options` for `Trainer`. It resumes after an interruption."""
        from turnstate.training.checkpoints import Checkpoint
        from turnstate.training.loop import Trainer

        self.checkpoint = Checkpoint(self._get_settings(), self._list_inputs())
        trainer = Trainer(self.accelerator, network, train, dev, self.params, self.seed, **options)
        self.report |= trainer.fit(self.checkpoint, self.name).build_report()
        if network.encoder:
            self.report.setdefault(
                "encoder", f"that of {self.initial_model}" if self.initial_model else self.encoder
            )

    def _get_settings(self) -> list[object]:
        # A component's labels already reflect the granularities.
        granularities = None if self.labels_directory else self.granularities
        code = fingerprint_code(self.tracker, "training")
        return [self.name, self.encoder, self.seed, granularities, self.params.model_dump(), code]

    def _list_inputs(self) -> list[Path]:
        if self.labels_directory:
            data = [self.labels_directory, self.normalized_directory / "schema.json"]
        else:
            data = [self.normalized_directory / name for name in _NORMALIZED_INPUTS]
        return [*data, self.initial_model or Path(self.encoder), *filter(None, [self.word_vectors])]


def create_job(
    params: Params, section: Any, data_directory: Path, component: str | None = None
) -> Job:
    """`section` holds the params of `component` or, without one, of the tracker."""
    spec, train, name = get_spec(params.tracker), params.train, component or params.tracker
    tracker_params = validate_settings(section, spec.params, "params.yaml", f"train.{name}")
    word_vectors = Path(train.word_vectors)
    return Job(
        tracker=params.tracker,
        name=name,
        params=tracker_params,
        encoder=dict(tracker_params).get("encoder") or train.encoder,
        initial_model=train.initial_model,
        word_vectors=None if word_vectors == Path(ENCODER_VECTORS) else word_vectors,
        seed=train.seed,
        granularities=resolve_granularities(train.granularity, spec.native_granularity),
        normalized_directory=data_directory / "normalized",
        labels_directory=data_directory / "labels" / component if component else None,
    )


def run_job(job: Job, output_directory: Path, report_path: Path) -> None:
    spec = get_spec(job.tracker)
    train = resolve_name(spec.train)
    job.report["hardware"] = f"{platform.machine()} CPU"
    accelerator = job.accelerator if spec.uses_torch else None
    start_time = time.monotonic()
    save_model = train(job)
    # `accelerate launch` starts several processes, and only the first writes.
    if os.getenv("RANK", "0") == "0":
        output_directory.mkdir(parents=True, exist_ok=True)
        save_model(output_directory)
        write_json(report_path, {"seconds": round(time.monotonic() - start_time)} | job.report)
        if job.checkpoint:
            job.checkpoint.delete()
    if accelerator:
        accelerator.end_training()
