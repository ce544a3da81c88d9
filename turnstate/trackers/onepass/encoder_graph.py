"""`Network.encode` as an ONNX graph, for an encoder that has BERT's layers."""

from typing import Any

import onnx
import torch

from turnstate.artifacts.onnx_builder import GraphBuilder
from turnstate.nn.encoders import MASKED_LOGIT, get_first_position
from turnstate.trackers.onepass.model.network import Network

_INPUT_TYPES = {
    "words": onnx.TensorProto.FLOAT,
    **dict.fromkeys(("segments", "positions", "passages", "kept"), onnx.TensorProto.INT64),
}


def build_encoder_graph(network: Network) -> onnx.ModelProto:
    builder, encoder = GraphBuilder(_INPUT_TYPES), network.encoder
    hidden = builder.add_layers(
        encoder.encoder.layer, _add_embeddings(builder, encoder), _add_passage_mask(builder)
    )
    tokens = builder.add_node("Gather", builder.add_node("Flatten", hidden, axis=2), "kept")
    norm, projection = network.keep
    builder.add_linear(projection, builder.add_norm(norm, tokens))
    return builder.build_model("vectors")


def _add_embeddings(builder: GraphBuilder, encoder: Any) -> str:
    embeddings = encoder.embeddings
    # An encoder with one segment embedding adds it to both speakers' tokens.
    segment_table = embeddings.token_type_embeddings.weight[:2].expand(2, -1)
    position_table = embeddings.position_embeddings.weight[get_first_position(encoder) :]
    hidden = "words"
    for table, indices in ((segment_table, "segments"), (position_table, "positions")):
        hidden = builder.add_node("Add", hidden, builder.add_node("Gather", table, indices))
    hidden = builder.add_norm(embeddings.LayerNorm, hidden)
    # ELECTRA's embeddings may be narrower than its layers.
    projection = getattr(encoder, "embeddings_project", None)
    return builder.add_linear(projection, hidden) if projection else hidden


def _add_passage_mask(builder: GraphBuilder) -> str:
    query_passages, key_passages = (
        builder.add_node("Unsqueeze", "passages", torch.tensor(axes)) for axes in ([1, 3], [1, 2])
    )
    same_passage = builder.add_node("Equal", query_passages, key_passages)
    return builder.add_node("Where", same_passage, torch.tensor(0.0), torch.tensor(MASKED_LOGIT))
