"""schema_guided's network: its encoder layers, its cached headers, and its pruned vocabulary."""

import numpy as np
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

from turnstate.dialogue import Exchange
from turnstate.dialogue.schema import Slot
from turnstate.errors import InputError
from turnstate.nn.encoders import build_encoder, to_tensors
from turnstate.nn.storage import save_network, wrap_for_inference
from turnstate.text.vocabulary import Markers, Vocabulary
from turnstate.trackers.schema_guided.engine import Engine
from turnstate.trackers.schema_guided.model import pruning
from turnstate.trackers.schema_guided.model.layers import Layers, check_encoder
from turnstate.trackers.schema_guided.model.network import Network
from turnstate.trackers.schema_guided.model.targets import build_targets
from turnstate.trackers.schema_guided.model.utterances import Utterance

PIECES = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "▁", "▁for", "▁kim", *"forkimname", "東"]
DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 256,
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
}
MODEL_TYPES = ["bert", "roberta", "deberta-v2"]


def create_encoder(model_type):
    torch.manual_seed(0)
    fields = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    fields |= {"model_type": model_type, "vocab_size": len(PIECES), "num_hidden_layers": 3}
    # With larger weights than the default, a wrong attention score changes the output.
    fields |= {"initializer_range": 0.5} | (DEBERTA_V3 if model_type == "deberta-v2" else {})
    return build_encoder(fields).eval()


@pytest.fixture
def vocabulary():
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in dict.fromkeys(PIECES)], 3))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return Vocabulary(tokenizer, Markers(first=1, separator=2, padding=0, window=500))


@pytest.mark.parametrize("model_type", MODEL_TYPES)
def test_the_layers_compute_what_transformers_does(model_type):
    # No two of these tokens are far enough apart for their distance to be rounded.
    encoder, ids = create_encoder(model_type), torch.arange(2, 13)[None]
    distances = ids[:, :, None] - ids[:, None]
    embeddings, mask = encoder.embeddings(input_ids=ids), torch.zeros(distances.shape)
    hidden, _ = Layers(encoder.config)(encoder, embeddings, 0, mask, distances, [])
    assert torch.allclose(hidden, encoder(ids).last_hidden_state, atol=1e-4)


@pytest.mark.parametrize("model_type", MODEL_TYPES)
def test_cached_headers_give_the_probabilities_of_training(model_type, vocabulary, tmp_path):
    network = Network(create_encoder(model_type))
    save_network(network, tmp_path)
    vocabulary.save(tmp_path)
    run_network, token_counts = wrap_for_inference(network, network.predict), []

    def count_tokens(batch):
        token_counts.append(batch["ids"].size)
        return run_network(batch)

    engine = Engine(tmp_path, count_tokens, supports_batches=True)
    schemas = [[Slot("a", "", "name")], [Slot("a", "", "for"), Slot("b", "", "form name")]]
    inputs = [
        features
        for user in ("kim", "a name for kim")
        for slots in schemas
        for features in engine.builder.build(slots, {}, [Exchange("name", user)])
    ]
    targets = build_targets(inputs, [{"a": ("kim",)}] * len(inputs))
    device = next(network.parameters()).device
    losses = network(to_tensors(engine.builder.collate(inputs) | {"targets": targets}, device))
    for loss, rows, row_targets in zip(losses, engine.predict(inputs), targets, strict=True):
        probability = (rows * row_targets[: len(rows), : rows.shape[1]]).sum(-1).prod()
        assert -np.log(probability) == pytest.approx(loss.item(), abs=1e-3)

    token_counts.clear()
    engine.predict(inputs[:1])
    assert token_counts == [len(inputs[0].arrays["ids"])]


def test_an_encoder_with_other_layers_is_refused():
    config = transformers.DistilBertConfig(dim=12, hidden_dim=12, n_layers=1, vocab_size=8)
    with pytest.raises(InputError, match="not 'distilbert'"):
        check_encoder(transformers.AutoModel.from_config(config))


def test_pruning_keeps_each_remaining_piece_with_its_embedding(vocabulary, monkeypatch):
    monkeypatch.setattr(pruning, "_MAX_PIECES", PIECES.index("▁kim"))
    encoder = create_encoder("deberta-v2")
    original = encoder.get_input_embeddings().weight.clone()
    pruned = pruning.prune_vocabulary(encoder, vocabulary)
    ids = Utterance(pruned, "for kim 東").ids
    pieces = list(map(pruned.tokenizer.id_to_token, ids))
    assert pieces == ["▁for", "▁", "k", "i", "m", "▁", "[UNK]"]
    expected = original[list(map(vocabulary.tokenizer.token_to_id, pieces))]
    assert torch.equal(encoder.get_input_embeddings().weight[ids], expected)


def test_a_sentencepiece_span_excludes_the_space_before_it(vocabulary):
    utterance = Utterance(vocabulary, "for name kim")
    starts, ends = utterance.offsets.T
    texts = [utterance.text[starts[first] : ends[last]] for first, last in utterance.spans]
    assert sorted(texts) == ["for", "for name", "for name kim", "kim", "name", "name kim"]
