"""The corpus and the params of a project made by `init --from`."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from dvc.utils.serialize import dumps_yaml, loads_yaml

import turnstate
from turnstate.artifacts.manifest import read_manifest
from turnstate.corpora.corpus import read_corpus
from turnstate.corpora.loading import load_dialogues, locate_corpus
from turnstate.errors import InputError
from turnstate.labeling.drafts import DEFAULT_THRESHOLD
from turnstate.labeling.sheet import build_workbook
from turnstate.labeling.workflow import create_drafts
from turnstate.pretrained import BASE_MODEL
from turnstate.readers.files import list_files
from turnstate.schemas.describing import describe_schema
from turnstate.schemas.description import DESCRIPTION_FILE, CorpusDescription, SlotDescription
from turnstate.schemas.loading import load_schema
from turnstate.settings_file import read_settings

_BASE_MODEL_REFERENCE = "starts/base"
_SHEET_FILE = "labels.xlsx"


class ProjectCorpus(NamedTuple):
    name: str
    # Keyed by the path relative to the project.
    files: dict[str, bytes]
    # The path of a sheet whose dialogues must be checked before the first run.
    pending_sheet: str | None


def build_corpus(chats: Path, schema_path: Path | None) -> ProjectCorpus:
    """Copy labelled chats. For chats with no labels, draft a sheet with the base model."""
    description, files = locate_corpus(chats)
    is_single_file = chats in files.values()
    if schema_path:
        schema_settings = _read_schema_settings(schema_path)
        if slots := schema_settings.get("slots"):
            schema_settings["slots"] = {name: _clear_catalog(slot) for name, slot in slots.items()}
        description = description.model_copy(update=schema_settings)
    stem = chats.name.partition(".")[0] if is_single_file else chats.resolve().name
    name = re.sub(r"[^\w-]+", "-", stem).strip("-") or "chats"
    directory = f"corpora/{name}"
    # Listing the file would make the pipeline ignore those that are added later.
    settings = description.model_dump(
        mode="json", exclude_unset=True, exclude={"files"} if is_single_file else None
    )
    dialogues = load_dialogues(chats, "optional", description.slots)
    labelled_slots = {slot for d in dialogues for turn in d.turns for slot in turn.state}
    # A chat export's other columns, such as `channel`, are not labels.
    has_labels = bool(labelled_slots & (description.slots.keys() or labelled_slots))
    pending_sheet = None
    if has_labels:
        corpus = read_corpus(description, files)
        if errors := corpus.find_errors():
            if not any(dialogue.is_checked is False for dialogue in dialogues):
                raise InputError(f"{chats}: {'; '.join(errors)}")
            pending_sheet = directory
        settings.setdefault("slots", {slot: {} for slot in corpus.schema.tracked})
        local_files = list_files(chats) if chats.is_dir() else files
        contents = {file_name: path.read_bytes() for file_name, path in local_files.items()}
    elif description.slots:
        tracker = turnstate.load(schema={"slots": description.slots})
        contents = {_SHEET_FILE: build_workbook(*create_drafts(tracker, chats), DEFAULT_THRESHOLD)}
        settings, pending_sheet = {"slots": settings["slots"]}, f"{directory}/{_SHEET_FILE}"
    else:
        raise InputError(f"{chats} has no labels; pass --schema FILE to draft them with a model")
    if schema_path or DESCRIPTION_FILE not in contents:
        text = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=100)
        contents[DESCRIPTION_FILE] = text.encode()
    return ProjectCorpus(name, {f"{directory}/{n}": c for n, c in contents.items()}, pending_sheet)


def _read_schema_settings(path: Path) -> dict[str, Any]:
    slots = describe_schema(load_schema(path))
    try:
        description = read_settings(path, CorpusDescription)
    except (InputError, IsADirectoryError):
        # It is a JSON Schema, a tool definition or a bare mapping of slots.
        return {"slots": slots}
    # A corpus.yaml also has the slots' `codes`, and the layout of tables.
    return {
        key: getattr(description, key) for key in {"slots", "table"} & description.model_fields_set
    }


def _clear_catalog(slot: SlotDescription) -> SlotDescription:
    """A slot that holds public venues in the schema's corpus may hold addresses in the new one."""
    return SlotDescription(**slot.model_dump(exclude_unset=True, exclude={"catalog"}))


def select_recommended_params(default_params: str, corpus_name: str) -> str:
    """Return a params.yaml that fine-tunes the base model on the corpus."""
    params = loads_yaml(default_params, typ="rt")
    params["tracker"] = read_manifest(BASE_MODEL, verify=False).tracker
    params["data"]["corpus"] = corpus_name
    params["train"]["init"] = _BASE_MODEL_REFERENCE
    return str(dumps_yaml(params))
