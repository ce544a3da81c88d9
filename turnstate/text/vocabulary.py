"""Text as encoder input. A text longer than the encoder's window becomes overlapping passages."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from turnstate.io.json_files import read_json, write_json, write_text
from turnstate.text.batching import Array, Batch, pad_rows

_TOKENIZER_BATCH_SIZE = 4_096
# The lower bound of `limit_window`, in tokens.
_MIN_WINDOW = 64


class Tokens(NamedTuple):
    ids: Array
    # (tokens, 2): the characters that each token covers.
    offsets: Array


class Passage(NamedTuple):
    ids: Array
    segments: Array
    # A token's index in the whole text, minus its index in this passage.
    offset: int


@dataclass
class Markers:
    """The ids of [CLS], [SEP] and [PAD], and the maximum input length in tokens."""

    first: int
    separator: int
    padding: int
    window: int


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, markers: Markers) -> None:
        self.markers = markers
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # Tokenize "[SEP]" in an utterance as plain text.
        tokenizer.encode_special_tokens = True

    def tokenize(self, texts: Iterable[str]) -> dict[str, Tokens]:
        distinct = list(dict.fromkeys(texts))
        tokens = {}
        for start in range(0, len(distinct), _TOKENIZER_BATCH_SIZE):
            group = distinct[start : start + _TOKENIZER_BATCH_SIZE]
            encodings = self.tokenizer.encode_batch(group, add_special_tokens=False)
            for text, encoding in zip(group, encodings, strict=True):
                offsets = np.array(encoding.offsets, np.int32).reshape(-1, 2)
                tokens[text] = Tokens(np.array(encoding.ids, np.int32), offsets)
        return tokens

    def get_unknown_id(self) -> int:
        """Return the id of [UNK], or of [PAD] for a byte-level tokenizer, which has no [UNK]."""
        token = getattr(self.tokenizer.model, "unk_token", None)
        token_id = self.tokenizer.token_to_id(token) if token else None
        return self.markers.padding if token_id is None else token_id

    def decode_ids(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(ids))

    def list_words(self) -> list[str]:
        """Return the alphabetic whole-word tokens, in id order."""
        texts = self.tokenizer.decode_batch(
            [[id_] for id_ in range(self.tokenizer.get_vocab_size())]
        )
        return [word for text in texts if (word := text.strip()).isalpha()]

    def join_texts(self, texts: Iterable[Tokens]) -> Array:
        """Concatenate the ids of `texts`, each followed by a separator."""
        separator = np.array([self.markers.separator], np.int32)
        return np.concatenate([part for text in texts for part in (text.ids, separator)])

    def split_passages(self, prefix: Sequence[int], body: Array, segments: Array) -> list[Passage]:
        """Split `body` into overlapping passages that start with `prefix` and fit the window."""
        head = np.array([self.markers.first, *prefix[: self.markers.window // 2]], np.int32)
        capacity = self.markers.window - len(head)
        overlap = capacity // 3
        return [
            Passage(
                np.concatenate([head, body[start : start + capacity]]),
                np.concatenate([np.zeros_like(head), segments[start : start + capacity]]),
                start - len(head),
            )
            for start in range(0, max(1, len(body) - overlap), capacity - overlap)
        ]

    def limit_window(self, max_training_length: int) -> None:
        """Cap the window at the longest training input: accuracy drops at unseen lengths."""
        self.markers.window = min(self.markers.window, max(max_training_length, _MIN_WINDOW))

    def pad_passages(self, examples: Sequence[Sequence[Passage]]) -> Batch:
        """Return one padded row per passage. `owners` holds each row's example index."""
        rows = [passage for passages in examples for passage in passages]
        return {
            "ids": pad_rows([row.ids for row in rows], self.markers.padding),
            "segments": pad_rows([row.segments for row in rows], 0),
            "mask": pad_rows([np.ones_like(row.ids) for row in rows], 0),
            "owners": np.repeat(np.arange(len(examples)), [len(passages) for passages in examples]),
        }

    def save(self, directory: Path) -> None:
        write_text(directory / "tokenizer.json", self.tokenizer.to_str())
        write_json(directory / "markers.json", asdict(self.markers))

    @classmethod
    def load(cls, directory: Path) -> "Vocabulary":
        tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        return cls(tokenizer, Markers(**read_json(directory / "markers.json")))


def count_tokens(passages: Iterable[Passage]) -> int:
    return sum(len(passage.ids) for passage in passages)
