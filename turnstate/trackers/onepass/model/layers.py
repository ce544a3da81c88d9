"""One layer of the decoder.

Shapes: B dialogues, T turns, S slots, N tokens, H heads, P position buckets. The attribute names
of the modules are keys in stored weights.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from turnstate.trackers.onepass.model.cues import Cue
from turnstate.trackers.onepass.model.inputs import POSITION_BUCKET_COUNT

HIDDEN_SIZE = 192
ATTENTION_CUE_COUNT = Cue.INSIDE + 1
_HEAD_COUNT = 4
# Each attention head's weights for the cues up to `Cue.INSIDE`.
_INITIAL_CUE_BIAS = ((0.0, 0.0, 3.0), (3.0, 0.0, 0.0), (0.0, 0.0, 3.0), (0.0, 3.0, 0.0))
# Each head's penalty per turn of distance: from the current turn alone to the whole window.
_INITIAL_DISTANCE_SLOPES = (4, 2, 1, 0.3)


class AttentionInputs(NamedTuple):
    # (B, T, N, P): one-hot position buckets.
    positions: Tensor
    # (B, T, 1, N): the logit mask of the tokens outside each turn's window.
    window_mask: Tensor
    # (B, ATTENTION_CUE_COUNT, S, N)
    cues: Tensor
    # (S, S)
    same_domain: Tensor


def build_distance_bias(slope: float) -> Tensor:
    return -slope * (torch.arange(POSITION_BUCKET_COUNT) // 2).float()


def _split_heads(vectors: Tensor) -> Tensor:
    """Reshape (B, ..., width) to (B, H, ..., width / H)."""
    return torch.unflatten(vectors, -1, (_HEAD_COUNT, -1)).movedim(-2, 1)


def _merge_heads(vectors: Tensor) -> Tensor:
    return vectors.movedim(1, -2).flatten(-2)


def multiply_by_dialogue(queries: Tensor, matrices: Tensor) -> Tensor:
    """Multiply (..., T, S, m) by (..., m, n). Broadcasting would copy `matrices` T times."""
    products = queries.flatten(-3, -2) @ matrices
    return torch.unflatten(products, -2, queries.shape[-3:-1])


class DecoderLayer(nn.Module):
    """Cross-attention to the tokens, self-attention between slots, and a feed-forward block."""

    def __init__(self) -> None:
        super().__init__()
        feature_count = _HEAD_COUNT * (POSITION_BUCKET_COUNT + ATTENTION_CUE_COUNT)
        self.norms = nn.ModuleList(nn.LayerNorm(HIDDEN_SIZE) for _ in range(3))
        self.query = nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE)
        self.place_bias = nn.Linear(HIDDEN_SIZE, _HEAD_COUNT * POSITION_BUCKET_COUNT)
        self.cue_bias = nn.Parameter(torch.tensor(_INITIAL_CUE_BIAS))
        self.found = nn.Linear(HIDDEN_SIZE + feature_count, HIDDEN_SIZE)
        self.between_slots = nn.Linear(HIDDEN_SIZE, 3 * HIDDEN_SIZE)
        self.domain_bias = nn.Parameter(torch.linspace(0, 4, _HEAD_COUNT)[:, None, None])
        self.heard = nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE)
        self.think = nn.Sequential(
            nn.Linear(HIDDEN_SIZE, 2 * HIDDEN_SIZE),
            nn.GELU(),
            nn.Linear(2 * HIDDEN_SIZE, HIDDEN_SIZE),
        )
        self.dropout = nn.Dropout()
        with torch.no_grad():
            self.place_bias.weight.zero_()
            biases = [build_distance_bias(slope) for slope in _INITIAL_DISTANCE_SLOPES]
            self.place_bias.bias.copy_(torch.cat(biases))

    def forward(
        self, slots: Tensor, keys: Tensor, values: Tensor, inputs: AttentionInputs
    ) -> Tensor:
        """`slots` is (B, T, S, width); `keys` and `values` are (B, N, width)."""
        scale = (HIDDEN_SIZE // _HEAD_COUNT) ** -0.5
        positions, cues = inputs.positions[:, None], inputs.cues
        normed = self.norms[0](slots)
        queries = _split_heads(self.query(normed) * scale)
        cue_logits = torch.unflatten(self.cue_bias @ cues.flatten(2), 2, cues.shape[2:])
        # (B, H, T, S, N)
        weights = (
            multiply_by_dialogue(queries, _split_heads(keys).mT)
            + _split_heads(self.place_bias(normed)) @ positions.mT
            + inputs.window_mask[:, None]
            + cue_logits[:, :, None]
        ).softmax(-1)
        # The context includes the attended positions and cues.
        context = [
            multiply_by_dialogue(weights, _split_heads(values)),
            weights @ positions,
            multiply_by_dialogue(weights.movedim(3, 1), cues.permute(0, 2, 3, 1)).movedim(1, 3),
        ]
        slots = slots + self.dropout(self.found(_merge_heads(torch.cat(context, dim=-1))))

        projections = self.between_slots(self.norms[1](slots)).chunk(3, -1)
        queries, keys, values = map(_split_heads, projections)
        logits = (queries * scale) @ keys.mT + (self.domain_bias * inputs.same_domain)[:, None]
        slots = slots + self.dropout(self.heard(_merge_heads(logits.softmax(-1) @ values)))
        output: Tensor = slots + self.dropout(self.think(self.norms[2](slots)))
        return output
