"""The model of corpus.yaml: where a corpus comes from, its layout, schema and spellings."""

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field, PositiveInt, field_validator, model_validator

from turnstate.dialogue.file import replace_surrogates
from turnstate.dialogue.schema import SlotType
from turnstate.errors import InputError
from turnstate.schemas.fields import Field as SchemaField
from turnstate.schemas.formatting import format_value
from turnstate.schemas.json_schema import describe_slots, is_json_schema, parse_json_schema
from turnstate.settings_file import Settings, read_settings

DESCRIPTION_FILE = "corpus.yaml"
Split = Literal["train", "dev", "test"]
Role = Literal["id", "turn", "system", "user", "speaker", "text", "state", "split", "checked"]


class Download(Settings):
    url: str
    # With `count`, a list with one checksum for each file.
    sha256: str | list[str] | None = None
    # The subdirectory of the corpus in which the file is stored.
    folder: str = ""
    # With a count, `NNN` in the URL runs from 001 to it.
    count: PositiveInt | None = None

    @model_validator(mode="after")
    def _validate_checksum_count(self) -> "Download":
        if self.sha256 and len(self.checksums) != (self.count or 1):
            raise ValueError(f"sha256 should give {self.count or 1} checksums, one for each file")
        return self

    @property
    def checksums(self) -> list[str]:
        return [self.sha256] if isinstance(self.sha256, str) else self.sha256 or []


class SlotDescription(Settings):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    type: SlotType = "text"
    integer: bool = False
    required: bool = False
    domain: str | None = None
    words: str | None = None
    description: str = ""
    question: str = ""
    implied: dict[Literal["HTL", "PPL1"], str] = {}
    tracked: bool = True
    values: list[str] = []
    catalog: bool = False
    # Codes that the files use for values, such as `true` for `hotel`.
    codes: dict[str, str] = {}
    examples: list[str] = []
    # The remaining keys configure the generator.
    phrases: list[str] = []
    says: dict[str, list[str]] = {}
    prompt: str = ""
    copies: list[str] = []
    offered: bool = False
    optional: bool = False

    @field_validator("values", "examples", mode="before")
    @classmethod
    def _format_python_values(cls, items: Any) -> Any:
        """`yaml.safe_load` turns `[yes, no]` into booleans, and `2027-03-04` into a date."""
        if not isinstance(items, list | tuple):
            return items
        return [v if isinstance(v, dict | list | None) else format_value(v) for v in items]


class GeneratorSettings(Settings):
    seed: int = 0
    variety: float = Field(default=0.35, ge=0, le=1)
    # Whether train lacks the last phrasing of each list, which dev and test then use.
    unseen_phrasings: bool = True
    dialogues: dict[Split, PositiveInt] = {"train": 600, "dev": 100, "test": 100}


class TableSettings(Settings):
    states: Literal["full", "changes"] = "full"
    # Whether a row's system text precedes or follows its user text.
    system: Literal["before", "after"] | None = None
    columns: dict[Role, str] = {}
    rename: dict[str, str] = {}
    ignore: list[str] = []
    speakers: dict[str, Literal["system", "user", "ignore"]] = {}
    sheet: str | None = None
    encoding: str | None = None

    @field_validator("encoding")
    @classmethod
    def _validate_encoding(cls, encoding: str | None) -> str | None:
        try:
            return encoding and codecs.lookup(encoding).name
        except LookupError:
            raise ValueError("should name an encoding, such as utf-8 or windows-1250") from None


class CorpusDescription(Settings):
    # Free text for readers of the file.
    description: str = ""
    layout: Literal[
        "own",
        "generated",
        "collection",
        "multidogo",
        "multiwoz",
        "sgd",
        "sim",
        "star",
        "sumbt",
        "woz",
    ] = "own"
    downloads: list[Download] = []
    # Either each split's files, or files to be split: by lists of ids, or else by a hash of the id.
    splits: dict[Split, list[str]] = {}
    files: list[str] = []
    id_lists: dict[Literal["dev", "test"], str] = {}
    # SGD schemas, JSON Schemas or tool definitions, which name and describe the slots.
    schemas: list[str] = []
    # Only these domains are tracked; none means all.
    domains: list[str] = []
    # Whether the tracker receives each dialogue's services, as in the SGD task.
    given_domains: bool = False
    # The splits that are read from the recogniser's top hypothesis, not the transcript.
    speech: list[Split] = []
    published_variants: str | None = None
    # For a part of a collection: copies of `schemas` in other words, and slot types by pattern.
    reworded_schemas: list[str] = []
    slot_types: dict[str, SlotType] = {}
    slots: dict[str, SlotDescription] = {}
    table: TableSettings = Field(default_factory=TableSettings)
    generator: GeneratorSettings = Field(default_factory=GeneratorSettings)

    @field_validator("slots", mode="before")
    @classmethod
    def _convert_json_schema(cls, slots: Any) -> Any:
        return describe_slots(parse_json_schema(slots)) if is_json_schema(slots) else slots

    @model_validator(mode="before")
    @classmethod
    def _replace_surrogates(cls, content: Any) -> Any:
        return _replace_nested_surrogates(content)

    def find_ineffective_keys(self) -> list[str]:
        """Return the keys that are set, but that the layout or another key overrides."""
        is_generated = self.layout == "generated"
        is_effective = {
            "generator": is_generated,
            "speech": self.layout in ("own", "woz"),
            "given_domains": self.layout in ("own", "sgd"),
            "table": not is_generated,
            "splits": not is_generated,
            "files": not is_generated,
        }
        return sorted(key for key in self.model_fields_set if not is_effective.get(key, True))


def build_slot_descriptions(fields: Sequence[SchemaField]) -> dict[str, SlotDescription]:
    return {name: SlotDescription(**entry) for name, entry in describe_slots(fields).items()}


def _replace_nested_surrogates(content: Any) -> Any:
    """A YAML escape can spell half of a surrogate pair, which no output file accepts."""
    if isinstance(content, dict):
        return dict(_replace_nested_surrogates([*item]) for item in content.items())
    if isinstance(content, list):
        return list(map(_replace_nested_surrogates, content))
    return replace_surrogates(content) if isinstance(content, str) else content


def read_description(directory: Path) -> CorpusDescription:
    if not directory.is_dir():
        raise InputError(f"{directory} is not a directory")
    for path in directory.iterdir():
        if path.name != DESCRIPTION_FILE and path.name.lower().startswith(
            ("corpus.yml", DESCRIPTION_FILE + ".txt")
        ):
            raise InputError(f"{path} should be named {DESCRIPTION_FILE}")
    path = directory / DESCRIPTION_FILE
    return read_settings(path, CorpusDescription) if path.exists() else CorpusDescription()
