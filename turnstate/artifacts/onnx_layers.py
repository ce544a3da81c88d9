"""Running the transformer layers of a loaded encoder in ONNX Runtime, in fp32.

ONNX Runtime packs each weight matrix once, where torch packs it on every call. That is up to a
third of the time of a short input.
"""

from typing import Any

import onnx
import torch
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutputWithPastAndCrossAttentions

from turnstate.artifacts.onnx_builder import GraphBuilder, has_bert_layers
from turnstate.artifacts.onnx_runtime import OnnxGraph
from turnstate.nn.encoders import MASKED_LOGIT


def compile_layers(encoder: Any) -> None:
    """Replace the layers of `encoder`, which can then be neither trained nor saved.

    Nothing changes on a GPU, or if the layers are not BERT's.
    """
    if encoder.device.type == "cpu" and has_bert_layers(encoder):
        encoder.base_model.encoder = _OnnxLayers(encoder.base_model.encoder.layer)


class _OnnxLayers(nn.Module):
    def __init__(self, layers: nn.ModuleList) -> None:
        super().__init__()
        builder = GraphBuilder(dict.fromkeys(("hidden", "mask"), onnx.TensorProto.FLOAT))
        builder.add_layers(layers, "hidden", "mask")
        self._graph = OnnxGraph(builder.build_model("output").SerializeToString())

    def forward(self, hidden: Tensor, attention_mask: Tensor | None = None, **_: Any) -> Any:
        """`attention_mask` is 4D, and either boolean or additive."""
        row_count, width = hidden.shape[:2]
        mask = torch.zeros(()) if attention_mask is None else attention_mask
        if mask.dtype == torch.bool:
            mask = ~mask * MASKED_LOGIT
        inputs = {"hidden": hidden, "mask": mask.expand(row_count, 1, width, width)}
        output = self._graph({name: t.detach().numpy() for name, t in inputs.items()})["output"]
        return BaseModelOutputWithPastAndCrossAttentions(torch.from_numpy(output))
