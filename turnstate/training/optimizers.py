"""AdamW, optionally with SOAP (Vyas et al., 2024) for the linear layers above the encoder."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM_DECAY, _VARIANCE_DECAY, _COVARIANCE_DECAY = 0.9, 0.99, 0.9
_EPSILON = 1e-8
# In steps. The first basis rests on one batch, so it is replaced early.
_COVARIANCE_INTERVAL, _BASIS_INTERVAL, _BASIS_OFFSET = 4, 20, 4


class PreconditionedAdamW(torch.optim.AdamW):
    """One-sided SOAP for `matrices`, and AdamW for the other parameters.

    A matrix takes its Adam step in the eigenbasis of the covariance of its gradient's rows. That
    decorrelates the layer's inputs, so a new layer needs far fewer steps. torch has no SOAP, and
    its Muon computes in bf16, which most CPUs emulate.
    """

    def __init__(self, groups: list[dict[str, Any]], matrices: Sequence[Tensor]) -> None:
        super().__init__(groups, fused=True)
        self._matrices = set(matrices)
        # A gradient scaler must skip a step that overflowed, rather than leave that to `step`.
        self._step_supports_amp_scaling = False

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter in self._matrices and parameter.grad is not None:
                    self._update_matrix(parameter, parameter.grad, group["lr"])
                    # AdamW skips a parameter that has no gradient.
                    parameter.grad = None
        super().step()

    def _update_matrix(self, matrix: Tensor, gradient: Tensor, learning_rate: float) -> None:
        state = self.state[matrix]
        if not state:
            # A gradient is degenerate in its own eigenbasis, so the first only sets the basis.
            covariance = gradient.T @ gradient
            state.update(step=0, covariance=covariance, basis=_compute_eigenbasis(covariance))
            state.update(momentum=torch.zeros_like(matrix), variance=torch.zeros_like(matrix))
            return
        # AdamW turns `step` into a tensor when it loads a checkpoint.
        count = state["step"] = int(state["step"]) + 1
        if count % _COVARIANCE_INTERVAL == 0:
            state["covariance"].addmm_(gradient.T, gradient, beta=_COVARIANCE_DECAY)
        if count % _BASIS_INTERVAL == _BASIS_OFFSET:
            _replace_basis(state)
        rotated = gradient @ state["basis"]
        momentum = state["momentum"].lerp_(rotated, 1 - _MOMENTUM_DECAY)
        variance = state["variance"].lerp_(rotated.square(), 1 - _VARIANCE_DECAY)
        deviation = (variance / (1 - _VARIANCE_DECAY**count)).sqrt_().add_(_EPSILON)
        step_size = learning_rate / (1 - _MOMENTUM_DECAY**count)
        matrix.addmm_(momentum / deviation, state["basis"].T, alpha=-step_size)


def _replace_basis(state: dict[str, Any]) -> None:
    basis = _compute_eigenbasis(state["covariance"])
    rotation = state["basis"].T @ basis
    state["momentum"] = state["momentum"] @ rotation
    state["variance"] = state["variance"] @ rotation.square()
    state["basis"] = basis


def _compute_eigenbasis(covariance: Tensor) -> Tensor:
    # `eigh` raises an error for NaN. The training loop reports the divergence instead.
    finite = covariance.nan_to_num(0, 0, 0)
    # In fp32, it can also fail to converge on a matrix of low rank.
    basis: Tensor = torch.linalg.eigh(finite.double()).eigenvectors.to(covariance.dtype)
    return basis.contiguous()


def build_optimizer(network: Any, use_soap: bool) -> torch.optim.Optimizer:
    """The first parameter group is the encoder's, and the second has the rest."""
    in_encoder = set(network.encoder.base_model.parameters() if network.encoder else ())
    trainable = [parameter for parameter in network.parameters() if parameter.requires_grad]
    groups = [
        {"params": [parameter for parameter in trainable if parameter in in_encoder]},
        {"params": [parameter for parameter in trainable if parameter not in in_encoder]},
    ]
    if not use_soap:
        return torch.optim.AdamW(groups, fused=True)
    weights = (module.weight for module in network.modules() if isinstance(module, nn.Linear))
    return PreconditionedAdamW(groups, [weight for weight in weights if weight not in in_encoder])
