"""onepass's text handling, targets, augmentation and network, with no training."""

import random
from copy import deepcopy

import numpy as np
import pytest
import torch
from builders import build_dialogue
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoConfig, AutoModel

from turnstate.artifacts.onnx_builder import has_bert_layers
from turnstate.artifacts.onnx_layers import compile_layers
from turnstate.artifacts.onnx_runtime import OnnxGraph
from turnstate.dialogue import Dialogue, Exchange
from turnstate.dialogue.file import read_dialogues
from turnstate.dialogue.schema import Schema, Slot
from turnstate.errors import InputError
from turnstate.nn import encoders
from turnstate.trackers.base.loading import load_tracker
from turnstate.trackers.onepass.decoder_graph import build_decoder_graph
from turnstate.trackers.onepass.encoder_graph import build_encoder_graph
from turnstate.trackers.onepass.engines import decide_padded
from turnstate.trackers.onepass.model.augmentation import Augmenter
from turnstate.trackers.onepass.model.belief import MAX_WINDOW_TURNS, Belief, get_window_turn_count
from turnstate.trackers.onepass.model.candidates import Candidates, learn_candidates
from turnstate.trackers.onepass.model.collation import collate_dialogues
from turnstate.trackers.onepass.model.cues import Cue
from turnstate.trackers.onepass.model.examples import split_dialogues
from turnstate.trackers.onepass.model.inputs import FixedAction, InputBuilder
from turnstate.trackers.onepass.model.loss import OnepassLoss
from turnstate.trackers.onepass.model.network import Network, get_word_vectors
from turnstate.trackers.onepass.model.params import OnepassParams
from turnstate.trackers.onepass.model.targets import TargetBuilder, TargetKind
from turnstate.trackers.onepass.model.text import (
    build_encoder_batch,
    tokenize_turns,
)
from turnstate.trackers.onepass.model.training import check_packing
from turnstate.trackers.onepass.model.unseen_slots import SlotValueTables
from turnstate.values.retention import ValueStatistics
from turnstate.values.variants import VariantMap

SCHEMA = Schema(Slot(name, *name.split("-")) for name in ("hotel-name", "hotel-price", "taxi-to"))
CANDIDATES = Candidates({"hotel-price": ["cheap", "dear"]}, ["hotel-price"])
SPELLINGS = {"hotel-name": {"golden wok": "golden wok"}, "hotel-price": {"cheap": "cheap"}}
BOOKING = build_dialogue(
    ("", "a cheap hotel", {"hotel-price": "cheap"}),
    ("try elm inn", "fine", {"hotel-name": "elm inn"}),
    ("booked", "a taxi there", {"taxi-to": "elm inn", "hotel-price": None}),
)


@pytest.fixture(scope="module")
def network(tiny_encoder):
    torch.manual_seed(0)
    return Network(encoders.load_pretrained_encoder(str(tiny_encoder), AutoModel)).eval()


@pytest.fixture(scope="module")
def inputs(tiny_encoder, network):
    vocabulary = encoders.load_pretrained_vocabulary(str(tiny_encoder), network.encoder)
    return InputBuilder(
        SCHEMA, SlotValueTables(CANDIDATES, SPELLINGS, {}), vocabulary, get_word_vectors(network)
    )


def to_cpu_tensors(batch):
    return encoders.to_tensors(batch, "cpu")


def build_turns(inputs, dialogue):
    return inputs.build_turns([turn.exchange for turn in dialogue.turns])


def build_targets(inputs, dialogue, granularity=0):
    target_builder = TargetBuilder(inputs, VariantMap({}))
    turns = build_turns(inputs, dialogue)
    return target_builder.build_targets(dialogue, turns, granularity, Belief(), lambda _: False)


def collate(inputs, dialogues, granularity=0, pad=False):
    examples = []
    for dialogue in dialogues:
        targets = build_targets(inputs, dialogue, granularity)
        targets["weights"] = np.ones(len(dialogue.turns), np.float32)
        examples.append((inputs, build_turns(inputs, dialogue), targets))
    return to_cpu_tensors(collate_dialogues(examples, pad))


def build_random_network(inputs, model_type, layer_count=1):
    shape = {"num_hidden_layers": layer_count, "num_attention_heads": 2, "hidden_size": 64}
    extra = {"embedding_size": 32, "intermediate_size": 32, "pad_token_id": 1}
    extra["type_vocab_size"] = 1 if model_type == "roberta" else 2
    config = AutoConfig.for_model(model_type, vocab_size=len(inputs.word_vectors), **shape, **extra)
    torch.manual_seed(0)
    return Network(AutoModel.from_config(config)).eval()


def test_typed_text_reads_like_tokenised_text_and_spans_give_it_back_as_typed(inputs):
    text = "Two at St. John's, 5pm"
    exchanges = [Exchange("", text), Exchange("", "2 at st . john s , 17:00")]
    typed, plain = tokenize_turns(inputs.vocabulary, exchanges)
    assert typed.ids.tolist() == plain.ids.tolist()
    for value in ("Two", "St. John's", "5pm"):
        start = text.index(value)
        assert typed.get_text(*typed.find_span(1, start, start + len(value))) == value


@given(st.text(max_size=60), st.text("ab1 :'.pm北😀\u0301", max_size=30))
def test_any_span_that_may_be_chosen_is_text_of_one_speaker(inputs, system, user):
    [turn] = tokenize_turns(inputs.vocabulary, [Exchange(system, user)])
    for first in np.flatnonzero(turn.starts >= 0):
        lasts = [
            last
            for last in range(first, first + turn.max_span_lengths[first])
            if turn.ends[last] >= 0
        ]
        assert lasts
        assert all(
            turn.speakers[n] == turn.speakers[first] and turn.get_text(first, n) for n in lasts
        )


@pytest.mark.parametrize("model_type", ["deberta", "deberta-v2", "mobilebert"])
def test_an_encoder_that_cannot_pack_turns_is_rejected(inputs, model_type):
    with pytest.raises(InputError, match=f"does not support encoders of type '{model_type}'"):
        check_packing(build_random_network(inputs, model_type), inputs.vocabulary)


@pytest.mark.parametrize("model_type", ["bert", "distilbert", "roberta", "mpnet", "electra"])
def test_packed_turns_are_encoded_as_each_would_be_alone(inputs, model_type):
    network = build_random_network(inputs, model_type)
    check_packing(network, inputs.vocabulary)
    exchanges = [Exchange("a " * n, "a taxi " * (n % 7)) for n in range(1, 25)]
    turns = tokenize_turns(inputs.vocabulary, exchanges)
    batch = build_encoder_batch(inputs.vocabulary, get_word_vectors(network), turns)
    assert (batch["passages"] > 0).mean() > 0.9
    expected = []
    for turn in turns:
        [passage] = inputs.vocabulary.split_passages([], turn.ids, turn.speakers)
        output = encoders.run_encoder(
            network.encoder, to_cpu_tensors(inputs.vocabulary.pad_passages([[passage]]))
        )
        expected.append(network.keep(output.last_hidden_state[0, 1:]))
    torch.testing.assert_close(
        network.encode(to_cpu_tensors(batch)), torch.cat(expected), atol=1e-4, rtol=0
    )


def test_a_turn_longer_than_the_window_keeps_every_token_once(inputs):
    turns = tokenize_turns(
        inputs.vocabulary, [Exchange("a b c " * 90, "d e " * 70), Exchange("", "f")]
    )
    ids_as_vectors = np.arange(len(inputs.word_vectors))[:, None]
    batch = build_encoder_batch(inputs.vocabulary, ids_as_vectors, turns)
    assert batch["positions"].max() < inputs.vocabulary.markers.window
    assert batch["words"].ravel()[batch["kept"]].tolist() == [i for t in turns for i in t.ids]


def test_cues_mark_a_known_value_unless_it_is_hidden_and_the_words_of_a_slot(inputs):
    def find_marked_text(cue, slot, **options):
        [turn] = inputs.build_turns([Exchange("", "a taxi to the Golden Wok")], **options)
        tokens = np.flatnonzero(turn.cues[:, cue, inputs.rows[slot]] > 0.9)
        return turn.get_text(tokens[0], tokens[-1]) if len(tokens) else None

    assert find_marked_text(Cue.INSIDE, "hotel-name") == "Golden Wok"
    assert find_marked_text(Cue.INSIDE, "hotel-name", is_hidden=lambda *_: True) is None
    assert find_marked_text(Cue.INSIDE, "taxi-to") is None
    assert (find_marked_text(Cue.DOMAIN, "taxi-to"), find_marked_text(Cue.NAME, "taxi-to")) == (
        "taxi",
        "to",
    )


def test_chunks_count_the_tokens_of_each_turn_and_carry_the_prior(inputs):
    dialogue = Dialogue("", BOOKING.turns * 12)
    [[first, second], []] = split_dialogues([dialogue, Dialogue("", [])], inputs.vocabulary)
    expected = [len(turn.ids) for turn in build_turns(inputs, dialogue)]
    assert (first.turn_lengths, second.turn_lengths) == (expected[:32], expected[32:])
    assert second.prior.state == {"hotel-price": "cheap", "hotel-name": "elm inn"}


def test_the_turn_window_is_capped():
    assert [get_window_turn_count(g, 100) for g in (1, 3, 0, -2, 50)] == [
        1,
        3,
        *[MAX_WINDOW_TURNS] * 3,
    ]


def test_every_action_that_yields_the_gold_value_is_correct(inputs):
    def list_actions(turn, slot, granularity=0):
        targets = build_targets(inputs, BOOKING, granularity)["gold_actions"].tolist()
        slot_targets = [
            target[2:4] for target in targets if target[:2] == [turn, inputs.rows[slot]]
        ]
        return {min(action, inputs.token_offset): target for action, target in slot_targets}

    span, copy = inputs.token_offset, inputs.copy_offset + inputs.rows["hotel-name"]
    assert list_actions(0, "hotel-price") == {
        span: TargetKind.CORRECT,
        inputs.candidate_offset: TargetKind.IGNORED,
    }
    assert list_actions(2, "hotel-price") == {FixedAction.DELETE: TargetKind.CORRECT}
    assert list_actions(2, "taxi-to") == {span: TargetKind.CORRECT, copy: TargetKind.CORRECT}
    assert list_actions(2, "taxi-to", granularity=1) == {copy: TargetKind.CORRECT}


def test_a_value_that_no_action_yields_stays_out_of_the_prior(inputs):
    dialogue = build_dialogue(
        ("", "um", {"hotel-name": "elm inn"}), ("elm inn?", "yes", {}), ("", "bye", {})
    )
    targets = build_targets(inputs, dialogue)
    assert targets["keeps"][:, 0].tolist() == [0, 0, 1]
    assert targets["fillings"][:, 0].astype(bool).tolist() == [False, False, True]


def test_a_turn_attends_only_to_turns_in_its_window(inputs, network):
    def compute_losses(dialogue, granularity):
        batch = collate(inputs, [dialogue], granularity=granularity)
        return OnepassLoss(network).eval()(batch).tolist()

    def build_with_second_turn(user):
        return build_dialogue(
            ("", "a hotel", {}), ("", user, {}), ("", "cheap", {"hotel-price": "cheap"})
        )

    one, other = build_with_second_turn("in the north"), build_with_second_turn("a taxi please")
    for granularity, expected_equal in ((0, [True, False, False]), (1, [True, False, True])):
        pairs = zip(
            compute_losses(one, granularity), compute_losses(other, granularity), strict=True
        )
        assert [a == pytest.approx(b, abs=1e-5) for a, b in pairs] == expected_equal


def test_a_padded_batch_has_the_losses_and_gradients_of_separate_dialogues(inputs, network):
    dialogues = [BOOKING, build_dialogue(("", "hello", {})), Dialogue("", BOOKING.turns[1:])]
    results = []
    for pad in (False, True):
        batch = collate(inputs, dialogues, pad=pad)
        assert ("1/keeps" in batch) != pad
        assert (batch["0/values"].ndim == 2) == pad
        loss_module = OnepassLoss(network).train()
        network.eval()
        losses = loss_module(batch)
        parameters = [network.head.weight, network.keep[1].weight, network.layers[0].cue_bias]
        results.append([losses, *torch.autograd.grad(losses.sum(), parameters)])
    assert results[0][0].shape == (6,)
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)


def test_the_loss_disables_cuda_autocast_and_restores_it(inputs, network):
    observed = []
    hook = network.head.register_forward_hook(
        lambda *_: observed.append(torch.is_autocast_enabled("cuda"))
    )
    # `torch.autocast` cannot be enabled without a device.
    torch.set_autocast_enabled("cuda", True)
    try:
        OnepassLoss(network).eval()(collate(inputs, [BOOKING], pad=True))
        observed.append(torch.is_autocast_enabled("cuda"))
    finally:
        torch.set_autocast_enabled("cuda", False)
        hook.remove()
    assert observed == [False, True]


def test_a_training_step_reads_nothing_back_from_the_device(inputs, network):
    """The meta device has no data, so an operation that would synchronize with it raises."""
    batch = {name: t.to("meta") for name, t in collate(inputs, [BOOKING] * 2, pad=True).items()}
    OnepassLoss(deepcopy(network).to("meta")).train()(batch).sum().backward()


def test_a_result_does_not_depend_on_the_other_dialogues_in_its_batch(release):
    tracker = load_tracker(release / "models/onepass")
    dialogues = [[t.exchange for t in d.turns] for d in read_dialogues(release / "dialogues.jsonl")]
    dialogues.append([Exchange("", "A hotel in the north. " * 40), Exchange("", "")])
    batched = [result for results in tracker.roll_out(dialogues) for result in results]
    separate = [result for dialogue in dialogues for result in tracker.roll_out([dialogue])[0]]
    assert any(result.candidates for result in batched)
    for actual, expected in zip(batched, separate, strict=True):
        assert actual.state == expected.state
        for slot, candidates in actual.candidates.items():
            assert dict(candidates) == pytest.approx(dict(expected.candidates[slot]), abs=2e-4)
            assert candidates[0][0] == actual.state.get(slot)


def test_the_decoder_graph_agrees_with_a_padded_batch_in_torch(inputs, network):
    """After a change to the decoder, regenerate the template as decoder_graph.py describes."""
    torch.manual_seed(0)
    network = deepcopy(network).requires_grad_(False)
    for parameter in network.parameters():
        parameter += 0.05 * torch.randn_like(parameter)
    dialogues = []
    for turn_count, changes in ((3, {"hotel-name": "elm inn", "taxi-to": "dontcare"}), (1, {})):
        turns = build_turns(inputs, BOOKING)[:turn_count]
        batch = inputs.build_dialogue_batch(turns, [Belief().apply_changes(changes)], [turn_count])
        shape = len(batch["reach"]), network.keep[-1].out_features
        dialogues.append(batch | {"kept": torch.randn(shape).numpy()})
    graph = OnnxGraph(build_decoder_graph(network).SerializeToString())
    outputs = decide_padded(
        lambda batch: network.decide(to_cpu_tensors(batch)), inputs.schema_batch, dialogues
    )
    for dialogue, expected in zip(dialogues, outputs, strict=True):
        actual = to_cpu_tensors(graph(inputs.schema_batch | dialogue))
        # The order of impossible starts is arbitrary.
        is_possible = expected["spans"].sum(-1) > 0
        assert is_possible.any()
        for output in (actual, expected):
            output["starts"] = output["starts"][is_possible]
        torch.testing.assert_close(actual, expected, atol=1e-9, rtol=1e-3)


@pytest.mark.parametrize("model_type", ["bert", "roberta", "electra", "distilbert", "mpnet"])
def test_compiled_layers_give_the_token_vectors_of_torch(inputs, model_type):
    network = build_random_network(inputs, model_type, layer_count=2).requires_grad_(False)
    for parameter in network.parameters():
        parameter += 0.1 * torch.randn_like(parameter)
    turns = build_turns(inputs, BOOKING)
    packed = build_encoder_batch(inputs.vocabulary, get_word_vectors(network), turns * 12)
    passages = [inputs.vocabulary.split_passages([], turn.ids, turn.speakers) for turn in turns]
    padded_batches = [inputs.vocabulary.pad_passages(rows) for rows in (passages, passages[:1])]

    def encode_batches():
        return [network.encode(to_cpu_tensors(packed))] + [
            encoders.run_encoder(network.encoder, to_cpu_tensors(batch)).last_hidden_state
            for batch in padded_batches
        ]

    expected, parameter_count = encode_batches(), len(network.state_dict())
    if has_bert_layers(network.encoder):
        graph = OnnxGraph(build_encoder_graph(network).SerializeToString())
        np.testing.assert_allclose(graph(packed)["vectors"], expected[0], atol=1e-4)
    compile_layers(network.encoder)
    is_compiled = len(network.state_dict()) < parameter_count
    assert is_compiled == (model_type not in ("distilbert", "mpnet"))
    torch.testing.assert_close(encode_batches(), expected, atol=1e-4, rtol=0)


def test_slots_with_the_same_name_embedding_are_rejected(inputs):
    schema = Schema([Slot("start", "", "time"), Slot("end", "", "time")])
    with pytest.raises(InputError, match="'start' and 'end' have the same name"):
        InputBuilder(
            schema, SlotValueTables(CANDIDATES, {}, {}), inputs.vocabulary, inputs.word_vectors
        )


def test_only_slots_with_few_paraphrased_values_are_categorical():
    train = [
        build_dialogue(
            (
                "",
                f"{text} elm inn{n} for {n % 2}",
                {"price": price, "name": f"elm inn{n}", "n": "1"},
            )
        )
        for n, (text, price) in enumerate([("cheap", "cheap"), ("costly", "dear")] * 20)
    ]
    statistics = ValueStatistics(train, Schema(Slot(s, "", s) for s in ("price", "name", "n")))
    assert learn_candidates(train, VariantMap({}), statistics) == (
        {"n": ["1"], "price": ["cheap", "dear"]},
        ["price"],
    )


@given(st.integers())
def test_augmentation_changes_text_and_labels_together(seed):
    params = OnepassParams.model_construct(swap=1, invent=1, garble=1, heard=0)
    augmenter = Augmenter([BOOKING], SCHEMA, VariantMap({}), ["zebra", "quartz"], params)
    # Augmented separately, so that the two values cannot get the same replacement.
    [first] = augmenter.apply(Dialogue("", BOOKING.turns[:1]), random.Random(seed)).turns
    second, third = augmenter.apply(Dialogue("", BOOKING.turns[1:]), random.Random(seed)).turns
    [name] = second.state["hotel-name"]
    assert name != "elm inn"
    assert second.system == f"try {name}"
    assert third.state["taxi-to"] == (name,)
    assert first.user == f"a {first.state['hotel-price'][0]} hotel"
