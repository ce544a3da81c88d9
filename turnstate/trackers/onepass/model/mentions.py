"""Locating the gold values of a training dialogue in its text."""

from collections.abc import Iterator
from typing import NamedTuple

from turnstate.dialogue import Answers, Dialogue
from turnstate.values.alignment import Utterance
from turnstate.values.variants import VariantMap
from turnstate.values.words import is_extractable

USER = 1


class Mention(NamedTuple):
    # Zero-based.
    turn: int
    speaker: int
    start: int
    end: int


class MentionFinder:
    def __init__(self, dialogue: Dialogue, variants: VariantMap) -> None:
        self._variants = variants
        self._utterances = [list(map(Utterance, turn.exchange)) for turn in dialogue.turns]
        self._cache: dict[tuple[str, Answers], list[Mention]] = {}

    def find(self, slot: str, answers: Answers) -> list[Mention]:
        """Return the mentions of `answers` in dialogue order."""
        if (slot, answers) not in self._cache:
            mentions = self.search_backwards(slot, answers, len(self._utterances) - 1)
            self._cache[slot, answers] = sorted(mentions)
        return self._cache[slot, answers]

    def get_text(self, mention: Mention) -> str:
        return self._utterances[mention.turn][mention.speaker].text[mention.start : mention.end]

    def search_backwards(self, slot: str, answers: Answers, last_turn: int) -> Iterator[Mention]:
        """Yield the mentions up to `last_turn` lazily, because splitting an utterance is slow."""
        keys = self._variants.get_keys(slot, filter(is_extractable, answers))
        for turn in range(last_turn, -1, -1) if keys else ():
            for speaker in (USER, 1 - USER):
                for start, end in self._utterances[turn][speaker].find(keys):
                    yield Mention(turn, speaker, start, end)
