"""An utterance as tokens, with the spans that could be a slot's value."""

import re
from functools import cached_property

import numpy as np

from turnstate.dialogue.schema import SlotType
from turnstate.schemas.parsers import MENTION_TYPES, Mention, find_mentions
from turnstate.text.batching import Array
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.schema_guided.model.params import MAX_SPAN_TOKENS

CASE_COUNT = 3
_WORD = re.compile(r"[^\W_]+")
_APOSTROPHES = "'\u2019"
_INVALID_FIRST_CHARACTERS = f".,;:!?)-{_APOSTROPHES}"
_INVALID_LAST_CHARACTERS = f",;:(-{_APOSTROPHES}"


class Utterance:
    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self.text = text
        self.ids, self.offsets = vocabulary.tokenize([text])[text]
        # A SentencePiece token includes the space before it.
        for span in self.offsets:
            span[0] = span[1] - len(text[span[0] : span[1]].lstrip())
        self._mentions: dict[str, list[tuple[int, int, Mention]]] = {}

    @cached_property
    def cases(self) -> Array:
        """Per token: 0, 1 if capitalized, or 2 if upper case. The encoder may be uncased."""
        tokens = (self.text[start:end] for start, end in self.offsets.tolist())
        return np.array([token[:1].isupper() + (token[1:].isupper()) for token in tokens], np.int64)

    @cached_property
    def words(self) -> list[str]:
        """Per token, the case-folded word that contains it, or "" for punctuation."""
        words = [""] * len(self.ids)
        for match in _WORD.finditer(self.text):
            first, last = self.find_tokens(*match.span())
            words[first : last + 1] = [match[0].casefold()] * (last + 1 - first)
        return words

    @cached_property
    def spans(self) -> Array:
        """(spans, 2): the first and last token of each sequence of whole words."""
        offsets = self.offsets.tolist()
        can_start = np.array([a < b and self._starts_word(a) for a, b in offsets], bool)
        can_end = np.array([a < b and self._ends_word(b) for a, b in offsets], bool)
        widths = np.arange(len(offsets)) - np.arange(len(offsets))[:, None]
        in_range = (widths >= 0) & (widths < MAX_SPAN_TOKENS)
        return np.argwhere(can_start[:, None] & can_end & in_range)

    def get_mentions(self, slot_type: SlotType) -> list[tuple[int, int, Mention]]:
        """Return the first token, last token and value of each parsable span."""
        if slot_type not in self._mentions:
            mentions = find_mentions(slot_type, self.text) if slot_type in MENTION_TYPES else []
            located = [(*self.find_tokens(m.start, m.end), m) for m in mentions]
            self._mentions[slot_type] = [entry for entry in located if entry[0] <= entry[1]]
        return self._mentions[slot_type]

    def find_tokens(self, start: int, end: int) -> tuple[int, int]:
        """Return the first and last token that overlap a range of characters."""
        first = np.searchsorted(self.offsets[:, 1], start, side="right")
        return int(first), int(np.searchsorted(self.offsets[:, 0], end, side="left")) - 1

    def _starts_word(self, index: int) -> bool:
        before, character = self.text[max(0, index - 2) : index], self.text[index : index + 1]
        in_contraction = len(before) == 2 and before[0].isalpha() and before[1] in _APOSTROPHES
        return not (
            character in _INVALID_FIRST_CHARACTERS or in_contraction or self._splits_word(index)
        )

    def _ends_word(self, index: int) -> bool:
        return not (self.text[index - 1] in _INVALID_LAST_CHARACTERS or self._splits_word(index))

    def _splits_word(self, index: int) -> bool:
        # Scripts without case, such as Chinese, put no space between words.
        pair = self.text[max(0, index - 1) : index + 1]
        return len(pair) == 2 and all(c.isdigit() or c.lower() != c.upper() for c in pair)
