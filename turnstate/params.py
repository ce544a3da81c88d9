"""The model of params.yaml. Each tracker defines the model of its section under `train`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    WrapValidator,
    field_validator,
    model_validator,
)

from turnstate.pretrained import BASE_MODEL
from turnstate.settings_file import Settings, read_settings

ENCODER_VECTORS = "vectors/encoder"
NO_INITIAL_MODEL = "starts/none"
# A file with the checksum of the base model's manifest, so that DVC can depend on the model.
BASE_MODEL_POINTER = "starts/base"
# The training stages of dvc.yaml: `train@…` for components, and `train_single`.
COMPONENT_STAGES = ("domain_change", "domain", "slot_action", "slot_value")
SINGLE_STAGE = "single"


def _validate_granularities(value: Any, validate: Any) -> Any:
    """Report one error instead of one for each member of the union."""
    try:
        return validate(value)
    except ValidationError:
        raise ValueError(
            "should be an integer, a list of integers such as [1,2], or null"
        ) from None


Granularities = Annotated[
    int | Annotated[list[int], Field(min_length=1)] | None, WrapValidator(_validate_granularities)
]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Rate = Annotated[float, Field(ge=0, le=1)]
LearningRate = Annotated[float, Field(gt=0, le=1)]
DropoutRate = Annotated[float, Field(ge=0, lt=1)]


def list_corpora() -> list[str]:
    return sorted(path.name for path in Path("corpora").glob("*") if path.is_dir())


class DataParams(Settings):
    corpus: str
    fraction: Rate
    seed: Seed
    labelled: Annotated[int, Field(ge=2)] | None
    generated: int = Field(ge=0, le=100_000)
    hold_out: str | None
    leave_out: str | None

    @model_validator(mode="after")
    def _validate_training_subset(self) -> "DataParams":
        if self.fraction == 0 and not self.generated:
            raise ValueError("fraction: should be above 0, unless dialogues are `generated`")
        if self.labelled and self.fraction < 1:
            raise ValueError("give `labelled` or a `fraction` below 1, not both")
        return self

    @field_validator("corpus")
    @classmethod
    def _validate_corpus(cls, corpus: str) -> str:
        if corpus not in (corpus_names := list_corpora()):
            raise ValueError(f"should name a directory in corpora/: {', '.join(corpus_names)}")
        return corpus


class LoopParams(Settings):
    lr: LearningRate = 2e-4
    dropout: DropoutRate = 0
    batch_size: PositiveInt = 16
    epochs: PositiveInt = 3
    min_steps: NonNegativeInt = 200
    max_steps: NonNegativeInt | None = None
    evaluations: PositiveInt = 4
    patience: PositiveInt = 2


class ModelParams(LoopParams):
    """The params of a network with a pretrained encoder."""

    encoder: str | None = None
    head_lr: LearningRate = 1e-3


class TrainParams(Settings):
    model_config = ConfigDict(extra="allow")

    granularity: Granularities
    seed: Seed
    encoder: str
    init: str
    word_vectors: str
    launcher: str

    @property
    def sections(self) -> dict[str, Any]:
        """The trackers' sections, not yet validated."""
        return self.model_extra or {}

    @property
    def initial_model(self) -> Path | None:
        """The model directory that training starts from."""
        path = Path(self.init)
        if path == Path(BASE_MODEL_POINTER) and path.is_file():
            return BASE_MODEL
        return None if path == Path(NO_INITIAL_MODEL) else path

    @field_validator("init")
    @classmethod
    def _validate_initial_model(cls, path: str) -> str:
        if Path(path).resolve().is_relative_to(Path("models").resolve()):
            raise ValueError("the pipeline overwrites models/; copy the model to starts/ first")
        if not Path(path).exists():
            raise ValueError(
                f"should be {NO_INITIAL_MODEL}, {BASE_MODEL_POINTER} or a model directory"
            )
        return path

    @field_validator("word_vectors")
    @classmethod
    def _validate_word_vectors(cls, path: str) -> str:
        if not Path(path).is_file():
            raise ValueError(f"should be {ENCODER_VECTORS} or the path of a GloVe text file")
        return path


class PredictParams(Settings):
    granularity: int | None
    dev_only: bool = False

    @property
    def splits(self) -> tuple[str, ...]:
        """The splits that are predicted and scored."""
        return ("dev",) if self.dev_only else ("dev", "test")


class MetricsParams(Settings):
    match: Literal["exact", "variants", "lenient"]


class Params(Settings):
    tracker: str
    data: DataParams
    train: TrainParams
    predict: PredictParams
    metrics: MetricsParams


def read_params(path: Path = Path("params.yaml")) -> Params:
    return read_settings(path, Params)
