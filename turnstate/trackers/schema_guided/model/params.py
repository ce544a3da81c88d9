"""The section `train.schema_guided`, and the constants of the model's input."""

from pydantic import NonNegativeInt, PositiveInt

from turnstate.params import LearningRate, ModelParams, Rate


class SchemaGuidedParams(ModelParams):
    """The defaults suit fine-tuning the base model on tens of dialogues."""

    lr: LearningRate = 1e-4
    head_lr: LearningRate = 3e-4
    batch_size: PositiveInt = 2
    min_steps: NonNegativeInt = 130
    # None freezes half of the layers of `train.init`, and none of a pretrained encoder's.
    frozen_layers: NonNegativeInt | None = None
    dropped_layers: NonNegativeInt = 0
    # The most turns that an epoch draws from one domain, so that large corpora do not dominate.
    domain_turns: PositiveInt | None = None
    # How many times an epoch draws each excerpt, beside drawing each whole turn once.
    excerpt_passes: NonNegativeInt = 1
    # Scales every augmentation rate.
    augmentation: Rate = 0.7


# A training batch has `batch_size` schemas and this many turns of each, which share its encoding.
TURNS_PER_SCHEMA = 4
# Attention is quadratic in the input, so a larger schema is encoded in several groups of slots.
MAX_GROUP_TOKENS = 256
# Longer text is truncated from the left, except the user's utterance, which is read in segments.
MAX_DIALOGUE_TOKENS = 256
# Bounds the tokens of a description, a choice, the examples or a prior value.
MAX_PHRASE_TOKENS = 32
# Of a longer list, only the choices that best match the dialogue's text are encoded.
MAX_CHOICES = 24
MAX_EXAMPLES = 2
# Long enough for a street address.
MAX_SPAN_TOKENS = 20
# Every slot's positions start at 0. The dialogue's start here, after those of a typical slot.
DIALOGUE_POSITION = 48
