"""The correct and wrong slots of each turn. Every metric is a count over these comparisons."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from turnstate.dialogue import Answers, Dialogue, Turn, diff_gold_states, is_gold_change
from turnstate.scoring.match import Matcher
from turnstate.scoring.pairing import Pair


@dataclass(slots=True)
class TurnComparison:
    gold: Turn
    predicted: Turn
    # Together, the slots that are filled in the gold or in the prediction.
    right: list[str]
    wrong: list[str]
    # Whether a slot that changed in this turn, on either side, is wrong.
    wrong_change: bool
    # As `wrong_change`, but ignoring deletions, as FGA does.
    wrong_addition: bool

    @property
    def exact(self) -> bool:
        return not self.wrong


Comparisons = list[list[TurnComparison]]
"""By dialogue, then turn."""


def iter_gold_and_predicted_changes(
    dialogue: Iterable[TurnComparison],
) -> Iterator[tuple[dict[str, Answers], dict[str, Answers]]]:
    """Yield each turn's gold changes and predicted changes."""
    gold = predicted = Turn()
    for turn in dialogue:
        yield (
            diff_gold_states(gold.state, turn.gold.state),
            diff_gold_states(predicted.state, turn.predicted.state),
        )
        gold, predicted = turn.gold, turn.predicted


def compare_turns(pairs: Iterable[Pair], matcher: Matcher) -> Comparisons:
    return [_compare_dialogue(gold, predicted, matcher) for gold, predicted in pairs]


def _compare_dialogue(
    gold: Dialogue, predicted: Dialogue, matcher: Matcher
) -> list[TurnComparison]:
    comparisons = []
    previous_gold = previous_prediction = Turn()
    for gold_turn, predicted_turn in zip(gold.turns, predicted.turns, strict=True):
        right, wrong = [], [slot for slot in predicted_turn.state if slot not in gold_turn.state]
        for slot, answers in gold_turn.state.items():
            prediction = predicted_turn.state.get(slot)
            if prediction and (
                prediction == answers or matcher.is_right(slot, prediction[0], answers)
            ):
                right.append(slot)
            else:
                wrong.append(slot)
        wrong_changes = [
            after.state.get(slot)
            for before, after in ((previous_gold, gold_turn), (previous_prediction, predicted_turn))
            for slot in wrong
            if is_gold_change(before.state.get(slot, ()), after.state.get(slot, ()))
        ]
        comparisons.append(
            TurnComparison(
                gold_turn, predicted_turn, right, wrong, bool(wrong_changes), any(wrong_changes)
            )
        )
        previous_gold, previous_prediction = gold_turn, predicted_turn
    return comparisons
