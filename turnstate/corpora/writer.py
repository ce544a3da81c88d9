"""Writing one synthetic dialogue: a fixed script with random deviations."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from turnstate.corpora.phrasebook import PHRASEBOOK
from turnstate.dialogue import DONTCARE, Turn
from turnstate.dialogue.schema import Schema, split_identifier
from turnstate.schemas.description import GeneratorSettings, SlotDescription
from turnstate.values.words import is_extractable

# Shorter lists are used in full in every split.
_MIN_VALUES_FOR_HOLDOUT = 10
_MIN_PHRASINGS_FOR_HOLDOUT = 4


class _Mention(NamedTuple):
    value: str
    phrase: str


def get_example_values(description: SlotDescription) -> list[str]:
    return description.examples or description.values


class DialogueWriter:
    def __init__(
        self,
        schema: Schema,
        descriptions: Mapping[str, SlotDescription],
        seed: str,
        settings: GeneratorSettings,
        reserve_holdout: bool,
    ) -> None:
        self._schema = schema
        self._descriptions = descriptions
        self._rng = random.Random(seed)
        self._variety = settings.variety
        self._reserve_values = reserve_holdout
        self._reserve_phrasings = reserve_holdout and settings.unseen_phrasings
        self._turns: list[Turn] = []
        self._state: dict[str, str] = {}
        self._domain = ""

    def write_turns(self) -> list[Turn]:
        domains = sorted(self._schema.get_domains(self._schema.tracked))
        sampled_domains = self._rng.sample(
            domains, min(len(domains), self._rng.choice([1, 2, 2, 3]))
        )
        # Domains without offered slots, such as taxi, come last because they refer to others.
        for domain in sorted(
            sampled_domains, key=lambda domain: not self._list_offered_slots(domain)
        ):
            self._domain = domain
            self._discuss_domain()
        self._turns.append(
            Turn(
                self._render_template("more"),
                self._render_template("close"),
                self._turns[-1].state,
                (),
                (),
            )
        )
        return self._turns

    def _discuss_domain(self) -> None:
        domain_slots, offered = (
            self._schema.domains[self._domain],
            self._list_offered_slots(self._domain),
        )
        goal_slots = [
            slot
            for slot in domain_slots
            if self._descriptions[slot].tracked and slot not in offered
        ]
        self._rng.shuffle(goal_slots)
        opening_count = self._rng.randint(0, 2) + self._should_deviate()
        if offered and self._draw_bernoulli(0.15):
            goal_slots.insert(0, offered.pop())
            opening_count = 1
        system, template_key = (
            (self._render_template("more"), "switch") if self._turns else ("", "open")
        )
        self._inform_slots(system, template_key, goal_slots[:opening_count])
        end_index = opening_count + self._rng.randint(1, 2)
        remaining_slots = goal_slots[
            opening_count : len(goal_slots) if self._should_deviate(2) else end_index
        ]
        while remaining_slots:
            count = 2 if self._should_deviate() else 1
            self._elicit_slots(remaining_slots[:count])
            remaining_slots = remaining_slots[count:]
        self._sample_confirmation(goal_slots)
        self._sample_revision(goal_slots)
        for slot in offered:
            self._offer_value(slot)
        requestable = [slot for slot in domain_slots if not self._descriptions[slot].tracked]
        if requestable and self._draw_bernoulli(0.3):
            slot = self._rng.choice(requestable)
            self._add_turn(
                self._render_template("noted"),
                self._render_template("request", slot),
                requests=(slot,),
            )

    def _elicit_slots(self, slots: Sequence[str]) -> None:
        if self._should_deviate(0.4):
            self._add_turn(self._sample_acknowledgement(), self._render_template("aside"))
        if self._should_deviate():
            self._inform_slots(self._sample_acknowledgement(), "volunteer", slots)
        elif slots[1:]:
            words = " and ".join(self._schema.slots[slot].words for slot in slots)
            self._inform_slots(self._render_template("ask", words=words), "answer", slots)
        elif self._should_deviate(0.7):
            self._propose_values(slots[0])
        else:
            self._ask_slot(slots[0])

    def _sample_acknowledgement(self) -> str:
        """Return an acknowledgement or, as is common in chats, empty system text."""
        return "" if self._should_deviate(1.5) else self._render_template("noted")

    def _propose_values(self, slot: str) -> None:
        """The system proposes one value to accept or reject, or several to choose from."""
        values = list(
            filter(is_extractable, dict.fromkeys(self._sample_value(slot) for _ in range(3)))
        )
        if values[1:] and self._draw_bernoulli(0.4):
            self._state[slot] = self._rng.choice(values)
            options = f"{', '.join(values[:-1])} {self._rng.choice(['and', 'or'])} {values[-1]}"
            self._add_turn(
                self._render_template("options", value=options),
                self._render_template("plain", slot, value=self._state[slot]),
            )
        elif values:
            self._offer_value(slot, "propose")
        else:
            self._ask_slot(slot)

    def _sample_confirmation(self, slots: Sequence[str]) -> None:
        filled_slots = [s for s in slots if is_extractable(self._state.get(s, DONTCARE))]
        if filled_slots and self._should_deviate():
            details = " ".join(
                self._build_mention(slot, self._state[slot]).phrase for slot in filled_slots
            )
            system = self._render_template("confirm", details=details)
            if self._draw_bernoulli(0.75):
                self._add_turn(system, self._render_template("agree"))
            else:
                self._inform_slots(system, "correct", [self._rng.choice(filled_slots)])

    def _ask_slot(self, slot: str) -> None:
        system = self._descriptions[slot].prompt or self._render_template("ask", slot)
        if self._descriptions[slot].optional and self._draw_bernoulli(0.25):
            self._state[slot] = DONTCARE
            self._add_turn(system, self._render_template("dontcare", slot))
        elif self._should_deviate(1.5) and is_extractable(value := self._sample_value(slot)):
            self._state[slot] = value
            self._add_turn(
                system if self._draw_bernoulli(0.7) else "",
                self._render_template("plain", slot, value=value),
            )
        else:
            self._inform_slots(system, "answer", [slot])

    def _sample_revision(self, slots: Sequence[str]) -> None:
        filled = [slot for slot in slots if self._state.get(slot, DONTCARE) != DONTCARE]
        if filled and self._draw_bernoulli(0.35):
            slot = self._rng.choice(filled)
            if self._draw_bernoulli(0.6):
                self._inform_slots(self._sample_acknowledgement(), "correct", [slot])
            else:
                del self._state[slot]
                self._add_turn(
                    self._sample_acknowledgement(), self._render_template("delete", slot)
                )

    def _offer_value(self, slot: str, template_key: str = "offer") -> None:
        if self._draw_bernoulli(0.2):
            self._add_turn(
                self._render_template(template_key, value=self._sample_value(slot)),
                self._render_template("reject"),
            )
        self._state[slot] = self._sample_value(slot)
        system = self._render_template(template_key, value=self._state[slot])
        self._add_turn(
            system, self._render_template("agree" if self._should_deviate() else "accept")
        )

    def _inform_slots(self, system: str, template_key: str, slots: Sequence[str]) -> None:
        phrases = []
        for slot in slots:
            mention = self._sample_reference(slot) or self._build_mention(
                slot, self._sample_value(slot)
            )
            self._state[slot] = mention.value
            phrases.append(mention.phrase)
        separator = self._rng.choice([", ", " and "]) if self._should_deviate() else " "
        self._add_turn(system, self._render_template(template_key, details=separator.join(phrases)))

    def _build_mention(self, slot: str, value: str) -> _Mention:
        description, words = self._descriptions[slot], self._schema.slots[slot].words
        phrases = (
            description.says.get(value)
            or description.phrases
            or PHRASEBOOK[value if value in ("yes", "no") else "value"]
        )
        if is_extractable(value) and self._should_deviate(0.5 if description.phrases else 2):
            phrases = PHRASEBOOK["loose"]
        noun = words.rpartition(" ")[2]
        return _Mention(
            value,
            _fill_template(self._sample_phrasing(phrases), value=value, words=words, noun=noun),
        )

    def _sample_reference(self, slot: str) -> _Mention | None:
        description = self._descriptions[slot]
        used_values = {
            DONTCARE,
            *(self._state.get(other) for other in self._schema.domains[self._domain]),
        }
        sources = [
            other
            for other in description.copies
            if self._state.get(other, DONTCARE) not in used_values
        ]
        if not sources or self._draw_bernoulli(0.4):
            return None
        source = self._schema.slots[self._rng.choice(sources)]
        domain, words = split_identifier(source.domain), self._schema.slots[slot].words
        # The domain name refers to the entity that was offered in it: "from the hotel".
        name_phrases = self._descriptions[source.name].offered and description.phrases
        phrase = self._sample_phrasing(name_phrases or PHRASEBOOK["same"])
        return _Mention(
            self._state[source.name],
            _fill_template(phrase, value=f"the {domain}", domain=domain, words=words),
        )

    def _sample_value(self, slot: str) -> str:
        values = get_example_values(self._descriptions[slot])
        if self._reserve_values and len(values) >= _MIN_VALUES_FOR_HOLDOUT:
            values = values[: -len(values) // 5]
        return self._rng.choice(
            [value for value in values if value != self._state.get(slot)] or values
        )

    def _sample_phrasing(self, phrasings: Sequence[str]) -> str:
        held_out = self._reserve_phrasings and len(phrasings) >= _MIN_PHRASINGS_FOR_HOLDOUT
        return self._rng.choice(phrasings[:-1] if held_out else phrasings)

    def _render_template(self, template_key: str, slot: str | None = None, **fields: str) -> str:
        words = self._schema.slots[slot].words if slot else ""
        domain = split_identifier(self._domain) or "booking"
        fields = {"domain": domain, "words": words} | fields
        text = _fill_template(self._sample_phrasing(PHRASEBOOK[template_key]), **fields)
        text = re.sub(r" +(?=[ .,?])", "", text)
        return text[:1].upper() + text[1:]

    def _add_turn(self, system: str, user: str, requests: tuple[str, ...] = ()) -> None:
        if self._should_deviate():
            user = user.rstrip(".?")
        state = {slot: (value,) for slot, value in self._state.items()}
        self._turns.append(Turn(system, user, dict(state), (self._domain,), requests))

    def _list_offered_slots(self, domain: str) -> list[str]:
        return [slot for slot in self._schema.domains[domain] if self._descriptions[slot].offered]

    def _should_deviate(self, weight: float = 1) -> bool:
        return self._variety > 0 and self._draw_bernoulli(weight * self._variety)

    def _draw_bernoulli(self, probability: float) -> bool:
        return self._rng.random() < probability


def _fill_template(template: str, **fields: str) -> str:
    # Unlike `str.format`, this leaves any other braces in a user's phrase as text.
    return re.sub(r"\{(\w+)\}", lambda match: fields.get(match[1], match[0]), template)
