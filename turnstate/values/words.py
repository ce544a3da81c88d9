"""Words and their keys. `5pm` and `17:00` share a key, as do `two` and `2`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import regex

from turnstate.dialogue import DONTCARE, fold
from turnstate.values.expressions import find_expressions
from turnstate.values.parsers.number_words import TEENS, UNITS
from turnstate.values.parsers.time_patterns import GERMAN_AM

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(
    rf"""(?=\S)(?:  # The lookahead and the first branch only save time.
      [A-Za-z]++ (?!\w)
    | (?P<hour>1[0-2]|0?[1-9]) (?:[:.](?P<minute>[0-5][0-9]))?
      \p{{Zs}}{{0,2}}(?!{GERMAN_AM})(?P<half>[AaPp])\.?[Mm]\b
    | (?P<hour>[0-2]?[0-9]) : (?P<minute>[0-5][0-9]) (?![0-9])
      (?:\p{{Zs}}{{0,2}}(?!{GERMAN_AM})[AaPp]\.?[Mm]\b)?
    | (?:(?<![\w-])-)? [0-9]+ (?:[.,/][0-9]+)* (?![^\W{_UNSPACED}])
    | [^\W{_UNSPACED}]+
    | [{_UNSPACED}\p{{S}}\#&%]
    | (?<=\b(?i:[a-z]|ab|aaa?|bbb?))-(?![\w-])  # The sign of a grade or blood type, such as A-.
    )""",
    regex.VERBOSE,
)
_WORD_INTERIOR = regex.compile(
    r"(?<=\w['\u2019])(?:s|ll|ve|re|d|m|t)\b|(?<=\bo['\u2019])\w", regex.IGNORECASE
)
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_SYNONYMS = {name: str(number) for name, number in (UNITS | TEENS).items()} | {
    "zero": "0",
    "noon": "12:00",
    "&": "and",
}
# Delimits a number's key, so that the joined keys of `2 3` differ from that of `23`.
NUMBER_MARK = "\x1f"


class Word(NamedTuple):
    key: str
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    """An expression such as `two dozen`, a phone number or an email address is one word."""
    return list(_split_words(text))


# Tokenization, cues and alignment each split the same utterances, one batch at a time.
@lru_cache(maxsize=256)
def _split_words(text: str) -> list[Word]:
    words, position = [], 0
    for start, end, value in find_expressions(text):
        words += _split_simple_words(text, position, start)
        key = fold(value) if "@" in value else f"{NUMBER_MARK}{value}{NUMBER_MARK}"
        words.append(Word(key, start, end))
        position = end
    return words + _split_simple_words(text, position, len(text))


def _split_simple_words(text: str, start: int, end: int) -> list[Word]:
    matches = _WORD.finditer(text, start, end, concurrent=False)
    return [Word(_compute_word_key(match[0]), match.start(), match.end()) for match in matches]


def can_start_span(text: str, start: int) -> bool:
    """Return False for the part of a word after an apostrophe, as in "We'll" or "O'Brien"."""
    return not _WORD_INTERIOR.match(text, start)


def balance_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    """Extend a range of words over an adjacent bracket whose counterpart is inside it."""
    for opening, closing in _BRACKETS.items():
        depth = text.count(opening, start, end) - text.count(closing, start, end)
        end += depth > 0 and text.startswith(closing, end)
        start -= depth < 0 and text.endswith(opening, 0, start)
    return start, end


@lru_cache(maxsize=65_536)
def _compute_word_key(word: str) -> str:
    match = _WORD.match(word)
    if match and match["hour"]:
        hour = int(match["hour"])
        if match["half"]:
            hour = hour % 12 + (12 if match["half"] in "Pp" else 0)
        key = f"{hour:02}:{match['minute'] or '00'}"
    else:
        key = _SYNONYMS.get(fold(word), fold(word))
    is_number = key.lstrip("-")[:1].isdigit() and key[-1].isdigit()
    return f"{NUMBER_MARK}{key}{NUMBER_MARK}" if is_number else key


def join_keys(words: Iterable[Word]) -> str:
    return "".join([word.key for word in words])


@lru_cache(maxsize=65_536)
def get_value_keys(value: str) -> tuple[str, ...]:
    """The key of a value and, if it starts with `the`, its key without."""
    words = split_words(value)
    if len(words) > 1 and words[0].key == "the":
        return join_keys(words), join_keys(words[1:])
    return (join_keys(words) or fold(value),)


def get_value_key(value: str) -> str:
    """The key that all spellings of a value share."""
    return get_value_keys(value)[-1]


def is_extractable(value: str) -> bool:
    """Return False for values that cannot be spans: "yes" may answer any question."""
    return fold(value) not in (DONTCARE, "yes", "no", "true", "false")
