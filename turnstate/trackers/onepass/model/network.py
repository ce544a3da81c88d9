"""The encoder, which runs once per turn, and the decoder, which runs one query per slot.

Shapes: B dialogues, T turns, S slots, N tokens, C candidates. The attribute names of the modules
are keys in stored weights, and the batch keys are input names of stored ONNX graphs.
"""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.nn import storage
from turnstate.nn.encoders import MASKED_LOGIT, Tensors, get_first_position, get_segment_arguments
from turnstate.text.batching import Array
from turnstate.trackers.onepass.model.cues import Cue
from turnstate.trackers.onepass.model.inputs import (
    AGE_BUCKET_COUNT,
    DOMAIN_RANK_COUNT,
    POSITION_BUCKET_COUNT,
    FixedAction,
    SlotStatus,
)
from turnstate.trackers.onepass.model.layers import (
    ATTENTION_CUE_COUNT,
    HIDDEN_SIZE,
    AttentionInputs,
    DecoderLayer,
    build_distance_bias,
    multiply_by_dialogue,
)
from turnstate.trackers.onepass.model.text import MAX_SPAN_TOKENS

_LAYER_COUNT = 2
_POINTER_SIZE = 64
# Span ends are scored for this many starts of each slot.
_TOP_START_COUNT = 4
# KEEP is by far the most frequent action, and requests are rare, so training starts from that.
_INITIAL_KEEP_LOGIT, _INITIAL_REQUEST_LOGIT = 6.0, -4.0
# The weights of a known value on a span's start, inside and end; then of another slot's value.
_INITIAL_CUE_WEIGHTS = (2.0, 1.0, 3.0, -3.0, -3.0)


class Scores(NamedTuple):
    # (B, T, S, actions): log probabilities, in the order that `InputBuilder` defines.
    actions: Tensor
    # (B, T, S, C + 1): log probabilities that a new value is each candidate, or none of them.
    candidates: Tensor
    # (B, T, S, N): the logits that a token is inside the slot's value, and that it is the last.
    inside: Tensor
    last: Tensor
    # (B, T, S): the logit that the user asks for the slot's value.
    requests: Tensor


def _build_logit_mask(allowed: Tensor) -> Tensor:
    return (~allowed).float() * MASKED_LOGIT


class Network(nn.Module):
    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder
        encoder_size = encoder.config.hidden_size
        word_size = encoder.get_input_embeddings().embedding_dim
        # Each layer's keys and values, then the keys of a span's start, inside and end.
        self._token_vector_sizes = [HIDDEN_SIZE] * 2 * _LAYER_COUNT + [_POINTER_SIZE] * 3
        self.keep = nn.Sequential(
            nn.LayerNorm(encoder_size), nn.Linear(encoder_size, sum(self._token_vector_sizes))
        )
        self.name = nn.Linear(2 * word_size, HIDDEN_SIZE)
        self.value = nn.Linear(word_size, HIDDEN_SIZE, bias=False)
        feature_sizes = len(SlotStatus), AGE_BUCKET_COUNT, AGE_BUCKET_COUNT, DOMAIN_RANK_COUNT
        self.features = nn.ModuleList(nn.Embedding(size, HIDDEN_SIZE) for size in feature_sizes)
        self.gist = nn.Linear(2 * HIDDEN_SIZE, HIDDEN_SIZE)
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(_LAYER_COUNT))
        self.norm = nn.LayerNorm(HIDDEN_SIZE)
        # In the order in which `score` unpacks them.
        self._head_sizes = [len(FixedAction), 1, 1, 1, 1, POSITION_BUCKET_COUNT]
        self._head_sizes += [len(_INITIAL_CUE_WEIGHTS), *[_POINTER_SIZE] * 5, word_size]
        self.head = nn.Linear(HIDDEN_SIZE, sum(self._head_sizes))
        with torch.no_grad():
            for table in self.features:
                nn.init.normal_(table.get_parameter("weight"), std=0.15)
            self.value.weight.mul_(0.3)
            biases = torch.split(self.head.bias, self._head_sizes)
            fixed, _, _, _, requests, positions, cue_weights, *_ = biases
            cue_weights.copy_(torch.tensor(_INITIAL_CUE_WEIGHTS))
            fixed[FixedAction.KEEP] = _INITIAL_KEEP_LOGIT
            requests.fill_(_INITIAL_REQUEST_LOGIT)
            positions.copy_(build_distance_bias(1.5) - 1)

    def encode(self, batch: Tensors) -> Tensor:
        """Return a vector for each index in `batch["kept"]`: the decoder's keys and values."""
        passages = batch["passages"]
        same_passage = passages[:, None, :, None] == passages[:, None, None, :]
        hidden = self.encoder(
            inputs_embeds=batch["words"],
            attention_mask=_build_logit_mask(same_passage),
            position_ids=batch["positions"] + get_first_position(self.encoder),
            **get_segment_arguments(self.encoder, batch),
        ).last_hidden_state
        token_vectors: Tensor = self.keep(hidden.flatten(0, 1).index_select(0, batch["kept"]))
        return token_vectors

    def score(self, token_vectors: Tensor, batch: Tensors) -> Scores:
        """Score each turn with its prior. `token_vectors` is (B, N, width)."""
        device = token_vectors.device
        *layer_vectors, start_keys, inside_keys, last_keys = token_vectors.split(  # type: ignore[no-untyped-call]
            self._token_vector_sizes, -1
        )
        buckets = batch["places"]
        positions = (
            buckets[..., None] == torch.arange(POSITION_BUCKET_COUNT, device=device)
        ).float()
        window_mask = _build_logit_mask(buckets < POSITION_BUCKET_COUNT)[:, :, None]
        same_domain = (batch["domains"][:, None] == batch["domains"]).float()
        cues = batch["cues"].permute(0, 2, 3, 1).contiguous()
        inputs = AttentionInputs(positions, window_mask, cues[:, :ATTENTION_CUE_COUNT], same_domain)
        slots = self._build_queries(layer_vectors[1], positions, batch)
        for index, layer in enumerate(self.layers):
            slots = layer(slots, *layer_vectors[2 * index : 2 * index + 2], inputs)

        # The last size is read from the input, so that a traced graph suits every encoder.
        head_sizes = [*self._head_sizes[:-1], batch["values"].shape[-1]]
        heads = self.head(self.norm(slots)).float().split(head_sizes, dim=-1)
        fixed, list_logit, no_candidate, copy_logit, requests, position_bias, weights = heads[:7]
        start, inside, last, copy_queries, copy_keys, value_queries = heads[7:]
        first_weight, inside_weight, last_weight, other_first, other_inside = weights.split(1, -1)
        inside_cues, first_cues, last_cues = cues[:, Cue.INSIDE :].split(1, dim=1)  # type: ignore[no-untyped-call]
        other_slot_cues = inside_cues.amax(2, keepdim=True) - inside_cues
        scale = 2 * _POINTER_SIZE**-0.5
        candidates = _score_candidates(value_queries, no_candidate, batch)
        rows = torch.arange(slots.shape[2], device=device)
        can_copy = (batch["fillings"] == SlotStatus.VALUE)[:, :, None] & (rows[:, None] != rows)
        logits = [
            fixed,
            list_logit + candidates[..., :-1],
            copy_logit + (copy_queries * scale) @ copy_keys.mT + _build_logit_mask(can_copy),
            multiply_by_dialogue(start * scale, start_keys.mT)
            + position_bias @ positions.mT
            + (first_weight * first_cues + other_first * other_slot_cues)
            + (window_mask + _build_logit_mask(batch["may_start"] > 0)[:, None, None]),
        ]
        return Scores(
            torch.cat(logits, dim=-1).log_softmax(-1),
            candidates,
            multiply_by_dialogue(inside * scale, inside_keys.mT)
            + (inside_weight * inside_cues + other_inside * other_slot_cues),
            multiply_by_dialogue(last * scale, last_keys.mT) + last_weight * last_cues,
            requests[..., 0],
        )

    def _build_queries(self, token_values: Tensor, positions: Tensor, batch: Tensors) -> Tensor:
        # (B, T, 2, N): each speaker's tokens in the current turn. A padding turn has none.
        speaker_mask = positions[..., :2].mT
        mean_weights = speaker_mask / speaker_mask.sum(-1, keepdim=True).clamp(min=1)
        turn_summary = self.gist(multiply_by_dialogue(mean_weights, token_values).flatten(2))
        slot_vectors = self.name(batch["names"]) + self.value(batch["values"])
        slots: Tensor = slot_vectors + turn_summary[:, :, None]
        features = [batch["fillings"], *batch["recency"].unbind(-1)]
        for table, feature in zip(self.features, features, strict=True):
            slots = slots + table(feature)
        return slots

    def decide(self, batch: Tensors) -> Tensors:
        """For one turn of each dialogue, return action probabilities and the best spans."""
        scores = self.score(batch["kept"], batch)
        dialogue_count, _, slot_count, action_count = scores.actions.shape
        token_count, device = batch["kept"].shape[1], scores.actions.device
        actions = scores.actions[:, 0].exp()
        # Padding keeps `topk` valid for a turn with fewer tokens than `_TOP_START_COUNT`.
        padded_starts = functional.pad(
            actions[..., action_count - token_count :], (0, _TOP_START_COUNT), value=-1
        )
        start_probabilities, starts = padded_starts.topk(_TOP_START_COUNT)
        starts = starts.clamp(max=token_count - 1)
        dialogues = torch.arange(dialogue_count, device=device)[:, None, None]
        queries = dialogues * slot_count + torch.arange(slot_count, device=device)[:, None]
        lengths = score_span_lengths(scores, batch, dialogues, queries, starts)
        return {
            "ways": actions[..., : action_count - token_count],
            "listed": scores.candidates[:, 0].exp(),
            "starts": starts,
            "spans": start_probabilities.clamp(min=0)[..., None] * lengths.exp(),
            "requests": scores.requests[:, 0].sigmoid(),
        }


def _score_candidates(queries: Tensor, no_candidate_logit: Tensor, batch: Tensors) -> Tensor:
    # One product per slot. As an einsum, this takes a tenth of the decoder's time in ONNX Runtime.
    similarity = queries.flatten(0, 1).transpose(0, 1) @ batch["candidates"].mT
    similarity = torch.unflatten(similarity.transpose(0, 1), 0, queries.shape[:2])
    logits = similarity * (2 * queries.shape[-1] ** -0.5) + _build_logit_mask(
        batch["is_listed"] > 0
    )
    return torch.cat([logits, no_candidate_logit], dim=-1).log_softmax(-1)


def score_span_lengths(
    scores: Scores, batch: Tensors, dialogues: Tensor, queries: Tensor, starts: Tensor
) -> Tensor:
    """Return log P(last token - first token). `queries` index the flattened (B * T * S) axes."""
    token_count = batch["reach"].shape[1]
    steps = torch.arange(MAX_SPAN_TOKENS, device=starts.device)
    tokens = (starts[..., None] + steps).clamp(max=token_count - 1)
    indices = queries[..., None] * token_count + tokens
    # A product with a triangular matrix, because `cumsum` is not deterministic on CUDA. An int8
    # export would quantize the logits if the constant were the right operand.
    prefix_sums = ((steps[:, None] >= steps).float() @ scores.inside.flatten()[indices].mT).mT
    logits = prefix_sums + scores.last.flatten()[indices]
    offsets = dialogues * token_count
    is_in_range = steps < batch["reach"].flatten()[offsets + starts][..., None]
    can_end = batch["may_end"].flatten()[offsets[..., None] + tokens] > 0
    return (logits + _build_logit_mask(is_in_range & can_end)).log_softmax(-1)


def load_network(directory: Path) -> Network:
    return storage.load_network(directory, lambda encoder, *_: Network(encoder))


def get_word_vectors(network: Network) -> Array:
    """The vectors are frozen, so their lookup is preprocessing and needs no torch."""
    vectors: Array = network.encoder.get_input_embeddings().weight.detach().cpu().numpy()
    return vectors
