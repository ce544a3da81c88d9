"""Training `sumbt` on whole dialogues. Each granularity cuts a copy into chunks of its size."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from turnstate.dialogue import Dialogue, Exchange, Turn, fold
from turnstate.dialogue.schema import split_identifier
from turnstate.errors import InputError
from turnstate.nn import encoders
from turnstate.text.batching import Batch, make_inference_batches
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.baselines.model.storage import save_baseline
from turnstate.trackers.baselines.model.targets import NO_TARGET
from turnstate.trackers.baselines.model.windows import collate_windows, tokenize_window
from turnstate.trackers.sumbt.model.network import Sumbt
from turnstate.trackers.sumbt.model.ontology import (
    EMPTY_INDEX,
    Ontology,
    collate_chunks,
    learn_ontology,
    tokenize_chunk,
)
from turnstate.training.batching import Examples
from turnstate.training.job import Job

# The paper's limit. Later turns are dropped, since each needs the hidden state of all before it.
_MAX_CHUNKS = 22

Chunks = list[list[Turn]]


def train(job: Job) -> Callable[[Path], None]:
    if min(job.granularities) < 1:
        raise InputError(f"train.granularity={job.granularities}: sumbt needs values of 1 or more")
    dialogues, schema = job.dialogues("train"), job.schema()
    ontology = learn_ontology(dialogues, schema.tracked)
    encoder, vocabulary = job.load_encoder()
    sizes = {"slots": len(ontology), "values": max(map(len, ontology.values()))}
    network = Sumbt(encoder, **sizes)
    for row, (name, values) in enumerate(ontology.items()):
        words = f"{split_identifier(schema.slots[name].domain)} {schema.slots[name].words}"
        vectors = _embed_phrases(encoder, vocabulary, [words, *values])
        network.names[row], network.values[row, : len(values)] = vectors[0], vectors[1:]
        network.listed[row, : len(values)] = True
    job.fit(
        network,
        _build_examples(
            list(split_into_chunks(dialogues, job.granularities)), vocabulary, ontology
        ),
        _build_examples(list(split_into_chunks(job.dialogues("dev"), [1])), vocabulary, ontology),
    )
    return partial(
        save_baseline, network=network, sizes=sizes, vocabulary=vocabulary, ontology=ontology
    )


def split_into_chunks(
    dialogues: Sequence[Dialogue], granularities: Sequence[int]
) -> Iterator[Chunks]:
    for size in dict.fromkeys(granularities):
        for turns in filter(None, (dialogue.turns for dialogue in dialogues)):
            yield [turns[n : n + size] for n in range(0, len(turns), size)][:_MAX_CHUNKS]


@torch.no_grad()
def _embed_phrases(encoder: Any, vocabulary: Vocabulary, phrases: Sequence[str]) -> torch.Tensor:
    """Return each phrase's mean token vector, layer-normalized like the network's output."""
    tokenized_windows = [
        tokenize_window(vocabulary, [Exchange("", p)], vocabulary.markers.window) for p in phrases
    ]
    vectors = torch.zeros(len(phrases), encoder.config.hidden_size)
    for group in make_inference_batches([len(tokenized.ids) for tokenized in tokenized_windows]):
        batch = encoders.to_tensors(
            collate_windows(vocabulary, [tokenized_windows[i] for i in group]), vectors.device
        )
        tokens = encoders.run_encoder(encoder.eval(), batch).last_hidden_state
        vectors[group] = (tokens * batch["mask"][..., None]).sum(1)
    return torch.nn.functional.layer_norm(vectors, vectors.shape[1:])


def _build_examples(
    dialogues: list[Chunks], vocabulary: Vocabulary, ontology: Ontology
) -> Examples:
    value_indices = {
        slot: {fold(v): n for n, v in enumerate(values)} for slot, values in ontology.items()
    }

    def get_labels(turn: Turn) -> list[int]:
        return [
            indices.get(fold(turn.state[slot][0]), NO_TARGET) if slot in turn.state else EMPTY_INDEX
            for slot, indices in value_indices.items()
        ]

    def collate(indices: list[int]) -> Batch:
        chunks = [chunk for index in indices for chunk in dialogues[index]]
        tokenized_windows = [
            tokenize_chunk(vocabulary, [turn.exchange for turn in chunk]) for chunk in chunks
        ]
        return collate_chunks(vocabulary, tokenized_windows) | {
            "turns": np.array([len(dialogues[index]) for index in indices], np.int64),
            "labels": np.array([get_labels(chunk[-1]) for chunk in chunks], np.int64),
        }

    word_counts = [
        sum(len(text.split()) for chunk in chunks for turn in chunk for text in turn.exchange)
        for chunks in dialogues
    ]
    return Examples(word_counts, collate, padded=False)
