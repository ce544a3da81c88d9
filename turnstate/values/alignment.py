"""Locating a value in an utterance."""

from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from turnstate.values.words import Word, join_keys, split_words


class Utterance:
    """A text that is searched by value key. Most are never searched, so splitting is lazy."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[Word]:
        return split_words(self.text)

    @cached_property
    def _joined_keys(self) -> str:
        return join_keys(self.words)

    @cached_property
    def _word_index_by_offset(self) -> dict[int, int]:
        """Map each word's offset in the joined keys, and the end offset, to the word's index."""
        starts = accumulate((len(word.key) for word in self.words), initial=0)
        return {position: index for index, position in enumerate(starts)}

    def find(self, keys: Iterable[str]) -> list[tuple[int, int]]:
        """Return the outermost character ranges of whole words that match one of `keys`."""
        found_keys = [key for key in keys if key and key in self._joined_keys]
        if not found_keys:
            return []
        spans = set()
        for key in found_keys:
            position = self._joined_keys.find(key)
            while position >= 0:
                first, end_index = map(
                    self._word_index_by_offset.get, (position, position + len(key))
                )
                if first is not None and end_index is not None:
                    spans.add((self.words[first].start, self.words[end_index - 1].end))
                position = self._joined_keys.find(key, position + 1)
        outermost: list[tuple[int, int]] = []
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if not outermost or end > outermost[-1][1]:
                outermost.append((start, end))
        return outermost
