"""The loss marginalizes over every action that yields the gold value."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.nn.encoders import MASKED_LOGIT, Tensors
from turnstate.trackers.onepass.model.collation import ROW_INDICES_SUFFIX
from turnstate.trackers.onepass.model.inputs import FixedAction
from turnstate.trackers.onepass.model.network import Network, Scores, score_span_lengths
from turnstate.trackers.onepass.model.targets import TargetKind

# The weights of the auxiliary losses, against 1 for the state.
_CANDIDATE_LOSS_WEIGHT = 0.3
_REQUEST_LOSS_WEIGHT = 0.5


class OnepassLoss(nn.Module):
    """The module that the training loop calls, on a batch from `collate_dialogues`."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    @property
    def encoder(self) -> Any:
        return self.network.encoder

    def forward(self, batch: Tensors) -> Tensor:
        """Return each turn's negative log probability of its whole gold state."""
        # A GPU step is bound by kernel launches, and autocast's casts would add half as many again.
        with torch.autocast("cuda", enabled=False):
            return self._compute_group_losses(_split_groups(batch))

    def _compute_group_losses(self, groups: dict[str, Tensors]) -> Tensor:
        encoded = self.network.encode(groups.pop(""))
        token_counts = [group["reach"].numel() for group in groups.values()]
        losses = []
        for vectors, group in zip(torch.split(encoded, token_counts), groups.values(), strict=True):
            scores = self.network.score(torch.unflatten(vectors, 0, group["reach"].shape), group)
            # Indices from the host drop the padding turns with no device synchronization.
            losses.append(
                self._compute_losses(scores, group).flatten().index_select(0, group["turn_indices"])
            )
        return torch.cat(losses)

    def _compute_losses(self, scores: Scores, targets: Tensors) -> Tensor:
        losses = _compute_state_losses(scores, targets)
        if not self.training:
            return losses
        request_losses = functional.binary_cross_entropy_with_logits(
            scores.requests, targets["requests"].float(), reduction="none"
        ).sum(-1)
        # Every changed value supervises the candidate distribution, whichever action yields it.
        columns = torch.arange(scores.candidates.shape[-1], device=losses.device)
        is_target = targets["candidate_targets"][..., None] == columns
        candidate_losses = -(scores.candidates * is_target).sum((-2, -1))
        return targets["weights"] * (
            losses
            + _REQUEST_LOSS_WEIGHT * request_losses
            + _CANDIDATE_LOSS_WEIGHT * candidate_losses
        )


def _split_groups(batch: Tensors) -> dict[str, Tensors]:
    """Undo `collate_dialogues`'s key prefixes and row deduplication. The encoder's group is ""."""
    groups: dict[str, Tensors] = {}
    for key, tensor in batch.items():
        group_index, _, name = key.rpartition("/")
        row_indices = batch.get(key + ROW_INDICES_SUFFIX)
        groups.setdefault(group_index, {})[name] = (
            tensor if row_indices is None else tensor[row_indices]
        )
    return groups


def _compute_state_losses(scores: Scores, targets: Tensors) -> Tensor:
    _, turn_count, slot_count, action_count = scores.actions.shape
    dialogues, turns, slots, actions, kinds, lengths = targets["gold_actions"].T
    queries = (dialogues * turn_count + turns) * slot_count + slots
    starts = actions - (action_count - targets["reach"].shape[1])
    length_scores = score_span_lengths(scores, targets, dialogues, queries, starts.clamp(min=0))
    is_gold_length = lengths[:, None] == torch.arange(length_scores.shape[1], device=starts.device)
    span_scores = (length_scores * is_gold_length).sum(-1) * (starts >= 0)
    is_ignored = kinds == TargetKind.IGNORED

    correct_mask = torch.full_like(scores.actions, MASKED_LOGIT)
    correct_mask[..., FixedAction.KEEP] = (1 - targets["keeps"]) * MASKED_LOGIT
    ignored_mask = torch.zeros_like(scores.actions)
    indices = queries * action_count + actions
    correct_mask.view(-1)[indices] = span_scores.masked_fill(is_ignored, MASKED_LOGIT)
    ignored_mask.view(-1)[indices] = is_ignored * MASKED_LOGIT
    log_total = (scores.actions + ignored_mask).logsumexp(-1)
    losses = log_total - (scores.actions + correct_mask).logsumexp(-1)
    # A gold value that no action yields contributes no loss.
    is_reachable = correct_mask.detach().amax(-1) > MASKED_LOGIT / 2
    return (losses * is_reachable).sum(-1)
