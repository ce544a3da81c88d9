"""Pretrained encoders: loading and running them."""

from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from turnstate.errors import InputError
from turnstate.io.cpus import count_available_cpus, get_thread_count
from turnstate.nn.hub import resolve_encoder_source
from turnstate.text.batching import Batch
from turnstate.text.vocabulary import Markers, Vocabulary

Tensors = dict[str, Tensor]
# The logit of a masked class or position. It is finite in half precision.
MASKED_LOGIT = -1e4


def load_pretrained_encoder(encoder: str, model_class: Any = None, dropped_layers: int = 0) -> Any:
    """Word embeddings are frozen, so that words absent from train stay comparable to others."""
    with resolve_encoder_source(encoder) as source:
        config = transformers.AutoConfig.from_pretrained(**source, trust_remote_code=False)
        config.num_hidden_layers = max(1, config.num_hidden_layers - dropped_layers)
        # ModernBERT lists the attention type of each layer, and validates the list's length.
        if getattr(config, "layer_types", None):
            config.layer_types = config.layer_types[: config.num_hidden_layers]
        model = (model_class or transformers.AutoModel).from_pretrained(
            **source,
            config=config,
            use_safetensors=True,
            trust_remote_code=False,
            dtype=torch.float32,
            # By default, transformers downloads and runs unpinned kernels from the hub on a GPU.
            use_kernels=False,
        )
    model.get_input_embeddings().requires_grad_(False)
    return _remove_pooler(model)


def count_layers(encoder: str) -> int:
    with resolve_encoder_source(encoder) as source:
        config = transformers.AutoConfig.from_pretrained(**source, trust_remote_code=False)
        return int(config.num_hidden_layers)


def load_pretrained_vocabulary(encoder: str, model: Any) -> Vocabulary:
    with resolve_encoder_source(encoder) as source:
        tokenizer = transformers.AutoTokenizer.from_pretrained(**source, trust_remote_code=False)
    marker_ids = [tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id]
    if None in marker_ids:
        raise InputError(f"'{encoder}' is not a BERT-style encoder: it lacks [CLS], [SEP] or [PAD]")
    # RoBERTa's positions start at 2.
    window = model.config.max_position_embeddings - 2
    backend = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
    return Vocabulary(backend, Markers(*marker_ids, window=window))  # type: ignore[misc]


def get_encoder_config(model: Any) -> dict[str, Any]:
    return {key: value for key, value in model.config.to_dict().items() if not key.startswith("_")}


def build_encoder(config_fields: dict[str, Any], model_class: Any = None) -> Any:
    """Build a randomly initialized encoder from the output of `get_encoder_config`."""
    config = transformers.AutoConfig.for_model(**config_fields)
    return _remove_pooler(
        (model_class or transformers.AutoModel).from_config(config, trust_remote_code=False)
    )


def _remove_pooler(model: Any) -> Any:
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    return model


def get_first_position(model: Any) -> int:
    """RoBERTa-style encoders count positions from `padding_idx + 1`."""
    return int(getattr(model.embeddings, "padding_idx", -1)) + 1


def get_segment_arguments(model: Any, batch: Tensors) -> Tensors:
    """Return `token_type_ids` as a keyword argument, if the encoder has segment embeddings."""
    has_segments = getattr(model.config, "type_vocab_size", 0) > 1
    return {"token_type_ids": batch["segments"]} if has_segments else {}


def run_encoder(model: Any, batch: Tensors) -> Any:
    mask = batch["mask"]
    is_sdpa_bert = (model.config.model_type, model.config._attn_implementation) == ("bert", "sdpa")
    if mask.is_cuda and is_sdpa_bert and model.training:
        # transformers synchronizes with the device to test a 2D mask for padding.
        mask = mask.bool()[:, None, None]
    return model(input_ids=batch["ids"], attention_mask=mask, **get_segment_arguments(model, batch))


def set_dropout(network: nn.Module, probability: float) -> None:
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = probability


def to_tensors(batch: Batch, device: torch.device) -> Tensors:
    # A blocking copy to a GPU would wait for all queued kernels.
    return {
        name: torch.from_numpy(array).to(device, non_blocking=True) for name, array in batch.items()
    }


def limit_threads() -> None:
    """Keep torch's thread count within the available CPUs, unless `OMP_NUM_THREADS` is higher."""
    limit = max(count_available_cpus(), get_thread_count())
    if torch.get_num_threads() > limit:
        torch.set_num_threads(limit)


def freeze_layers(encoder: Any, layer_count: int) -> None:
    """Freeze the embeddings and the lowest layers, so that backpropagation skips them."""
    encoder.get_input_embeddings().requires_grad_(False)
    if layer_count:
        encoder.embeddings.requires_grad_(False)
        stack = next(m for m in encoder.modules() if isinstance(m, nn.ModuleList))
        stack[: min(layer_count, len(stack) - 1)].requires_grad_(False)


def copy_trainable_weights(network: nn.Module) -> Tensors:
    parameters = network.named_parameters()
    return {name: p.detach().to("cpu", copy=True) for name, p in parameters if p.requires_grad}
