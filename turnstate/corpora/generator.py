"""Synthetic dialogues from a schema with example values."""

from collections.abc import Iterable, Mapping

from turnstate.corpora.splitting import Splits
from turnstate.corpora.writer import DialogueWriter, get_example_values
from turnstate.dialogue import SPLITS, Dialogue
from turnstate.dialogue.schema import Schema
from turnstate.errors import InputError
from turnstate.schemas.building import build_schema
from turnstate.schemas.description import CorpusDescription, GeneratorSettings, SlotDescription


def generate_splits(description: CorpusDescription) -> Splits:
    descriptions, settings = description.slots, description.generator
    schema = build_schema(descriptions, [])
    if missing_slots := [
        slot for slot in schema.tracked if not get_example_values(descriptions[slot])
    ]:
        raise InputError(
            f"the generator needs `examples` or `values` for {', '.join(missing_slots)}"
        )
    if not schema.tracked:
        raise InputError("the generator needs `slots`, each with `examples`")
    splits: Splits = {split: [] for split in SPLITS}
    for split, count in settings.dialogues.items():
        dialogue_ids = (f"{split}-{number:04}" for number in range(count))
        splits[split] = generate_dialogues(
            schema, descriptions, dialogue_ids, settings, reserve_holdout=split == "train"
        )
    return splits


def generate_dialogues(
    schema: Schema,
    descriptions: Mapping[str, SlotDescription],
    dialogue_ids: Iterable[str],
    settings: GeneratorSettings,
    reserve_holdout: bool = False,
) -> list[Dialogue]:
    """`reserve_holdout` excludes some values and phrasings, which dev and test then add."""
    return [
        Dialogue(
            dialogue_id,
            DialogueWriter(
                schema,
                descriptions,
                f"{settings.seed}:{dialogue_id}",
                settings,
                reserve_holdout,
            ).write_turns(),
        )
        for dialogue_id in dialogue_ids
    ]
