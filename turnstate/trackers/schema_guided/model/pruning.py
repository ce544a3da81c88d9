"""Pruning a large Unigram vocabulary, whose embeddings would be most of the model's size."""

import json
from dataclasses import replace
from typing import Any

from tokenizers import Tokenizer

from turnstate.text.vocabulary import Vocabulary

# The most probable pieces that remain. Every word can still be spelled from shorter pieces.
_MAX_PIECES = 48_000
# The characters below this code point always remain: Latin, Greek and Cyrillic.
_ALPHABET_END = "\u0530"


def prune_vocabulary(encoder: Any, vocabulary: Vocabulary) -> Vocabulary:
    """Remove the rare pieces from `encoder`, and return the vocabulary of the others."""
    content = json.loads(vocabulary.tokenizer.to_str())
    pieces = content["model"]["vocab"]
    if content["model"]["type"] != "Unigram" or len(pieces) <= _MAX_PIECES:
        return vocabulary
    # The special tokens come first, and then the pieces by probability, so no marker's id changes.
    ids = [
        index
        for index, (piece, _) in enumerate(pieces)
        if index < _MAX_PIECES or (len(piece) == 1 and piece < _ALPHABET_END)
    ]
    content["model"]["vocab"] = [pieces[index] for index in ids]
    content["added_tokens"] = [t for t in content["added_tokens"] if t["id"] < _MAX_PIECES]
    embeddings = encoder.get_input_embeddings()
    embeddings.weight.data, embeddings.num_embeddings = embeddings.weight.data[ids], len(ids)
    encoder.config.vocab_size = len(ids)
    return Vocabulary(Tokenizer.from_str(json.dumps(content)), replace(vocabulary.markers))
