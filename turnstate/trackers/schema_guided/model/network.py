"""The encoder over slots and dialogue, and the head that scores each slot's options.

Shapes: B inputs, N tokens, S slots, K options.
"""

from typing import Any

import torch
from torch import Tensor, nn

from turnstate.nn.encoders import MASKED_LOGIT, Tensors, get_first_position, get_segment_arguments
from turnstate.trackers.schema_guided.model import PAST, PRESENT
from turnstate.trackers.schema_guided.model.features import (
    DIALOGUE_GROUP,
    FEATURE_SIZES,
    PADDING_GROUP,
    SCHEMA_PREFIX,
    TOKEN_ARRAYS,
)
from turnstate.trackers.schema_guided.model.layers import Layers
from turnstate.trackers.schema_guided.model.options import NO_TYPE, Action
from turnstate.trackers.schema_guided.model.slots import Role

_POINTER_WIDTH = 96
# A token is scored as the first of an option, as its last, and as belonging to a slot.
_POINTER_COUNT = 3
# Most slots keep their value in most turns.
_INITIAL_KEEP_LOGIT = 4.0


def _build_projection(input_width: int, output_width: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Dropout(),
        nn.Linear(input_width, input_width),
        nn.GELU(),
        nn.LayerNorm(input_width),
        nn.Linear(input_width, output_width),
    )


class Network(nn.Module):
    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder
        width = encoder.config.hidden_size
        self.layers = Layers(encoder.config)
        self.features = nn.ModuleList(nn.Embedding(size, width) for size in FEATURE_SIZES)
        self.keys = _build_projection(width, _POINTER_COUNT * _POINTER_WIDTH + 1)
        self.queries = _build_projection(width, _POINTER_COUNT * _POINTER_WIDTH + len(Action))
        with torch.no_grad():
            for weight in self.features.parameters():
                weight.normal_(std=0.04)
            action_biases = self.queries[-1].get_parameter("bias")[-len(Action) :]
            action_biases[Action.KEEP] = _INITIAL_KEEP_LOGIT

    def forward(self, batch: Tensors) -> Tensor:
        """(B,): the negative log probability that every slot takes one of its target options."""
        _, past = self._encode(batch, [], SCHEMA_PREFIX)
        tokens, _ = self._encode(batch, past)
        log_probabilities, targets = self._score_options(batch, tokens), batch["targets"]
        losses = -log_probabilities.masked_fill(~targets, MASKED_LOGIT).logsumexp(-1)
        # A slot whose gold value no option yields has no loss.
        return (losses * targets.any(-1)).sum(-1)

    def predict(self, batch: Tensors) -> Tensors:
        """`batch` has the schema's keys and values, which an earlier call returned."""
        layers = range(self.encoder.config.num_hidden_layers)
        tokens, present = self._encode(batch, [batch[f"{PAST}{index}"] for index in layers])
        outputs = {f"{PRESENT}{index}": present[index] for index in layers}
        return {"probabilities": self._score_options(batch, tokens).exp(), **outputs}

    def _score_options(self, batch: Tensors, tokens: Tensor) -> Tensor:
        """(B, S, K): log probabilities."""
        is_slot = (batch["markers"] >= 0)[..., None]
        markers = batch["markers"].clamp(min=0)[..., None].expand(-1, -1, tokens.shape[-1])
        *keys, no_slot_logits = self.keys(tokens).split(_POINTER_WIDTH, -1)
        *queries, action_logits = self.queries(tokens.gather(1, markers)).split(_POINTER_WIDTH, -1)
        # (B, S, N) each
        first_logits, last_logits, slot_logits = (
            (query @ key.transpose(1, 2)).float() * _POINTER_WIDTH**-0.5
            for query, key in zip(queries, keys, strict=True)
        )
        # The slots compete for each token, so that two rarely take the same span.
        competitors = [
            no_slot_logits.transpose(1, 2),
            torch.where(is_slot, slot_logits, MASKED_LOGIT),
        ]
        shares = torch.cat(competitors, dim=1).float().log_softmax(1)[:, 1:]
        shares = shares * (batch["groups"] == DIALOGUE_GROUP)[:, None]

        options = batch["options"][:, None].expand(-1, shares.shape[1], -1, -1)
        firsts, lasts, actions, slot_indices, span_types = options.unbind(-1)
        logits = (
            (first_logits + shares).gather(2, firsts.clamp(min=0))
            + (last_logits + shares).gather(2, lasts.clamp(min=0))
            + action_logits.float().gather(2, actions.clamp(min=0))
        )
        is_available = (
            slot_indices == torch.arange(shares.shape[1], device=tokens.device)[:, None]
        ) | ((span_types == batch["span_types"][..., None]) & (span_types != NO_TYPE))
        return torch.where(is_available, logits, MASKED_LOGIT).log_softmax(-1)

    def _encode(
        self, batch: Tensors, past: list[Tensor], prefix: str = ""
    ) -> tuple[Tensor, list[Tensor]]:
        """A slot attends to itself and the dialogue, so the order of the slots has no effect."""
        ids, groups, positions, features = (batch[prefix + name] for name in TOKEN_ARRAYS)
        in_dialogue = groups == DIALOGUE_GROUP
        is_marker = (features[..., 0] == Role.EMPTY_SLOT) | (features[..., 0] == Role.FILLED_SLOT)
        key_groups, key_positions, is_key_marker = groups, positions, is_marker
        if past:
            rows = batch["schema_rows"]
            past, past_groups = [states[rows] for states in past], batch["schema_groups"][rows]
            key_groups = torch.cat([past_groups, groups], 1)
            key_positions = torch.cat([batch["schema_positions"][rows], positions], 1)
            is_key_marker = torch.cat([torch.zeros_like(past_groups).bool(), is_marker], 1)
        can_attend = (key_groups != PADDING_GROUP)[:, None] & (
            (groups[:, :, None] == key_groups[:, None])
            | in_dialogue[:, :, None]
            | (key_groups == DIALOGUE_GROUP)[:, None]
            | (is_marker[:, :, None] & is_key_marker[:, None])
        )
        embeddings = self.encoder.embeddings(
            input_ids=ids,
            position_ids=positions + get_first_position(self.encoder),
            **get_segment_arguments(self.encoder, {"segments": in_dialogue.long()}),
        )
        outputs: tuple[Tensor, list[Tensor]] = self.layers(
            self.encoder,
            embeddings,
            sum(t(values) for t, values in zip(self.features, features.unbind(-1), strict=True)),
            (~can_attend).float() * MASKED_LOGIT,
            positions[:, :, None] - key_positions[:, None],
            past,
        )
        return outputs
