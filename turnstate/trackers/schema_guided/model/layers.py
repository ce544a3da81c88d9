"""An encoder's layers, run on new tokens that also attend to the keys and values of earlier ones.

transformers offers such a cache only for decoders. Shapes: B inputs, H heads, Q new tokens, and
K tokens in all.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.errors import InputError

_ABSOLUTE_POSITION_MODELS = ("bert", "roberta", "xlm-roberta")
# DeBERTa's 512 relative positions are rounded to these, which makes its attention much cheaper.
_DISTANCES = (*range(1, 11), 12, 14, 17, 20, 24, 29, 35, 42, 50, 60, 75, 100, 127)
_MAX_DISTANCE = _DISTANCES[-1]


def check_encoder(encoder: Any) -> None:
    config = encoder.config
    if config.model_type not in _ABSOLUTE_POSITION_MODELS and not _is_deberta_v3(config):
        raise InputError(
            f"schema_guided needs a BERT, RoBERTa or DeBERTaV3 encoder, not '{config.model_type}'"
        )


def _is_deberta_v3(config: Any) -> bool:
    return getattr(config, "share_att_key", False) and not getattr(config, "conv_kernel_size", 0)


class Layers(nn.Module):
    """It has no weights: each method takes those of the encoder."""

    distances: Tensor
    buckets: Tensor

    def __init__(self, config: Any) -> None:
        super().__init__()
        self._head_count = config.num_attention_heads
        self._is_relative = _is_deberta_v3(config)
        distances = torch.tensor([*(-d for d in reversed(_DISTANCES)), 0, *_DISTANCES])
        exact_distances = torch.arange(-_MAX_DISTANCE, _MAX_DISTANCE + 1)
        buckets = (exact_distances[:, None] - distances).abs().argmin(1)
        self.register_buffer("distances", distances, persistent=False)
        self.register_buffer("buckets", buckets, persistent=False)

    def forward(
        self,
        encoder: Any,
        hidden: Tensor,
        features: Tensor,
        mask: Tensor,
        distances: Tensor,
        past: list[Tensor],
    ) -> tuple[Tensor, list[Tensor]]:
        """Return the last hidden states, and per layer the new tokens' keys and values.

        `mask` is additive, and like `distances` has the shape (B, Q, K). `past` holds, per layer,
        the keys and values of the first K - Q tokens, or nothing if there are none.
        """
        stack, present = encoder.encoder, []
        if self._is_relative:
            rows = self.distances + encoder.config.position_buckets
            relative = stack.LayerNorm(stack.rel_embeddings.weight)[rows][None]
            buckets = self.buckets[distances.clamp(-_MAX_DISTANCE, _MAX_DISTANCE) + _MAX_DISTANCE]
            by_query, by_key = (self._build_selector(b) for b in (buckets, buckets.mT))
        for index, layer in enumerate(stack.layer):
            if index == get_feature_layer(encoder):
                hidden = hidden + features
            project_query, project_key, project_value = self._get_projections(layer.attention.self)
            present.append(torch.cat([project_key(hidden), project_value(hidden)], -1))
            states = torch.cat([past[index], present[-1]], 1) if past else present[-1]
            query, key, value = map(
                self._split_heads, (project_query(hidden), *states.chunk(2, -1))
            )
            bias, scale = mask[:, None], query.shape[-1] ** -0.5
            if self._is_relative:
                # The score is the sum of three products: content and position with each other.
                scale *= 3**-0.5
                relative_key, relative_query = (
                    self._split_heads(project(relative)).mT * scale
                    for project in (project_key, project_query)
                )
                bias = bias + _select(query @ relative_key, by_query)
                bias = bias + _select(key @ relative_query, by_key).mT
            context = functional.scaled_dot_product_attention(query, key, value, bias, scale=scale)
            hidden = layer.attention.output(context.transpose(1, 2).flatten(2), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden, present

    def _get_projections(self, attention: Any) -> list[nn.Module]:
        suffix = "_proj" if self._is_relative else ""
        return [getattr(attention, name + suffix) for name in ("query", "key", "value")]

    def _split_heads(self, states: Tensor) -> Tensor:
        return torch.unflatten(states, -1, (self._head_count, -1)).transpose(1, 2)

    def _build_selector(self, buckets: Tensor) -> Tensor:
        if buckets.is_cuda:
            indices = torch.arange(len(self.distances), device=buckets.device)
            dtype = torch.get_autocast_dtype("cuda") if torch.is_autocast_enabled() else torch.float
            return (buckets[..., None] == indices).to(dtype)
        return buckets[:, None].expand(-1, self._head_count, -1, -1).contiguous()


def _select(scores: Tensor, selector: Tensor) -> Tensor:
    """From a score per token and relative position to a score per pair of tokens."""
    # On a GPU, the deterministic gradient of `gather` is slower than a one-hot product.
    if scores.is_cuda:
        return torch.einsum("bhqr,bqkr->bhqk", scores, selector)
    return scores.gather(3, selector)


def get_feature_layer(encoder: Any) -> int:
    """The token features enter at this layer, so that those below it can be frozen."""
    return int(encoder.config.num_hidden_layers) // 3


def list_position_modules(encoder: Any) -> list[nn.Module]:
    """Return the modules of the relative positions, which every layer reads."""
    stack = encoder.encoder
    return [stack.rel_embeddings, stack.LayerNorm] if _is_deberta_v3(encoder.config) else []
