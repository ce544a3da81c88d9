"""From a baseline's output to slot values, with their confidence and evidence."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from turnstate.dialogue.trace import CHANGE, Decision
from turnstate.schemas.validation import is_empty_value
from turnstate.text.batching import Batch
from turnstate.trackers.baselines.model.targets import DELETE, KEEP_GATE, VALUE, GenerationEncoder
from turnstate.trackers.baselines.model.windows import NO_TEXT, TokenizedWindow
from turnstate.values.spelling import Speller, SpellingTable

# An end pointer further than this from the start is an error, not a long value.
_MAX_SPAN_TOKENS = 24


class DecodedValue(NamedTuple):
    value: str
    probability: float
    token_range: tuple[int, int] | None


class WindowDecoder(ABC):
    # The `choice` of a decision whose gate selected VALUE.
    action_name: str

    def __init__(self, encoder: Any, spellings: SpellingTable) -> None:
        self._encoder = encoder
        self._speller = Speller(spellings)

    def decode_changes(
        self, output: Batch, window: TokenizedWindow, turn_number: int
    ) -> Iterator[tuple[str | None, Decision]]:
        """`output` is that of one example."""
        gate_indices = output["gates"].argmax(-1)
        for row in np.flatnonzero(gate_indices != KEEP_GATE).tolist():
            slot, gate = self._encoder.slots[row], self._encoder.gates[gate_indices[row]]
            probability = float(output["gates"][row].max())
            definition = self._encoder.schema.slots[slot]
            if gate != VALUE:
                value = None if gate == DELETE else self._speller.lookup(slot, gate) or gate
                # All slots share the gates, and `none` is a value only of those that list it.
                if value is None or not is_empty_value(definition, value):
                    yield value, Decision(CHANGE, slot, gate, round(probability, 4))
                continue
            decoded = self._decode_value(output, row, window)
            if decoded and not is_empty_value(definition, decoded.value):
                tokens = decoded.token_range
                evidence = window.get_evidence(*tokens, turn_number) if tokens else None
                confidence = round(probability * decoded.probability, 4)
                yield decoded.value, Decision(CHANGE, slot, self.action_name, confidence, evidence)

    @abstractmethod
    def _decode_value(
        self, output: Batch, row: int, window: TokenizedWindow
    ) -> DecodedValue | None: ...


class SpanDecoder(WindowDecoder):
    action_name = "span"

    def _decode_value(
        self, output: Batch, row: int, window: TokenizedWindow
    ) -> DecodedValue | None:
        starts, ends = (output[name][row, : len(window.ids)] for name in ("starts", "ends"))
        first = int(starts.argmax())
        if window.text_indices[first] == NO_TEXT:
            return None
        reachable = slice(first, first + _MAX_SPAN_TOKENS)
        in_same_text = window.text_indices[reachable] == window.text_indices[first]
        last = first + int((ends[reachable] * in_same_text).argmax())
        value = self._speller.spell(self._encoder.slots[row], window.get_text(first, last))
        return DecodedValue(value, float(starts[first] * ends[last]), (first, last))


class GenerationDecoder(WindowDecoder):
    action_name = "written"

    def __init__(self, encoder: GenerationEncoder, spellings: SpellingTable) -> None:
        super().__init__(encoder, spellings)
        # Tokens do not record spaces, so a training value is looked up rather than joined.
        self._values_by_ids = {
            (slot, tuple(encoder.encode_value(value))): value
            for slot, slot_spellings in spellings.items()
            for value in dict.fromkeys(reversed(slot_spellings.values()))
        }

    def _decode_value(
        self, output: Batch, row: int, window: TokenizedWindow
    ) -> DecodedValue | None:
        slot, vocabulary = self._encoder.slots[row], self._encoder.vocabulary
        generated_ids, end_id = output["generated_ids"][row].tolist(), vocabulary.markers.separator
        ids = generated_ids[: [*generated_ids, end_id].index(end_id)]
        if not ids:
            return None
        token_range = window.find_last_sequence(ids)
        text = window.get_text(*token_range) if token_range else vocabulary.decode_ids(ids).strip()
        value = self._values_by_ids.get((slot, tuple(ids))) or self._speller.spell(slot, text)
        return DecodedValue(value, float(output["value_probabilities"][row]), token_range)
