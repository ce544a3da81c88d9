"""A corpus directory as three splits and a schema, and the findings of `turnstate check`."""

import pytest
from builders import build_state_dialogue, read_bundled_corpus, read_corpus_directory, write_lines
from hypothesis import given
from hypothesis import strategies as st

from turnstate.corpora.corpus import collect_slot_values
from turnstate.corpora.splitting import draw_fraction
from turnstate.errors import InputError
from turnstate.values.words import split_words


def build_record(name, *turns):
    turns = turns or [(f"north {name}", {"area": "north"})]
    return {"id": str(name), "turns": [{"user": user, "state": state} for user, state in turns]}


def get_split_ids(corpus):
    return {split: {d.id for d in dialogues} for split, dialogues in corpus.splits.items()}


def test_one_file_is_split_so_that_adding_dialogues_moves_none(tmp_path):
    write_lines(tmp_path / "all.jsonl", map(build_record, range(200)))
    before = get_split_ids(read_corpus_directory(tmp_path))
    write_lines(tmp_path / "all.jsonl", map(build_record, reversed(range(1000))))
    after = get_split_ids(read_corpus_directory(tmp_path))
    assert all(set() < before[split] < after[split] for split in before)
    assert [len(ids) for ids in after.values()] == pytest.approx([800, 100, 100], abs=30)


def test_files_are_assigned_by_name_and_hidden_files_are_ignored(tmp_path):
    for name in ("Train.jsonl", "my_validation.jsonl", "test.json", "~$test.xlsx", "._train.jsonl"):
        write_lines(tmp_path / name, [build_record(name)])
    assert get_split_ids(read_corpus_directory(tmp_path)) == {
        "train": {"Train.jsonl"},
        "dev": {"my_validation.jsonl"},
        "test": {"test.json"},
    }
    write_lines(tmp_path / "extra.jsonl", [build_record(1)])
    with pytest.raises(InputError, match=r"no split: extra\.jsonl"):
        read_corpus_directory(tmp_path)


def test_dev_comes_out_of_train_when_only_test_is_given(tmp_path):
    write_lines(tmp_path / "train.jsonl", map(build_record, range(100)))
    write_lines(tmp_path / "test.jsonl", [build_record("t")])
    split_ids = get_split_ids(read_corpus_directory(tmp_path))
    assert split_ids["test"] == {"t"}
    assert split_ids["dev"]
    assert (
        len(split_ids["train"] | split_ids["dev"])
        == len(split_ids["train"]) + len(split_ids["dev"])
        == 100
    )


def test_the_schema_comes_from_train_and_the_description_alone(tmp_path):
    write_lines(
        tmp_path / "train.jsonl",
        [build_record(1, ("x", {"check-in": "Don't care", "hasPets": "0"}))],
    )
    for split in ("dev", "test"):
        write_lines(tmp_path / f"{split}.jsonl", [build_record(2, ("x", {"secret": "a"}))])
    (tmp_path / "corpus.yaml").write_text("slots:\n  hasPets: {codes: {0: no}}\n  extra:\n")
    corpus = read_corpus_directory(tmp_path)
    slots = [(slot.name, slot.domain, slot.words) for slot in corpus.schema.slots.values()]
    assert slots == [
        ("check-in", "", "check in"),
        ("extra", "", "extra"),
        ("hasPets", "", "has pets"),
    ]
    assert corpus.splits["train"][0].turns[0].state == {
        "check-in": ("dontcare",),
        "hasPets": ("no",),
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("corpus.yaml", "tabel: {}", "unknown key 'tabel' .did you mean 'table'"),
        (
            "corpus.yaml",
            "table: {states: deltas}",
            "table.states: Input should be 'full' or 'changes'",
        ),
        ("corpus.yaml", "layout: own\nlayout: woz", "'layout' is given twice"),
        ("corpus.yaml", "files: [a.csv]", "no file that matches 'a.csv'"),
        ("corpus.yml", "", "should be named corpus.yaml"),
        ("chats.xls", "", r"no file ending in .*found chats\.xls"),
    ],
)
def test_an_invalid_directory_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_corpus_directory(tmp_path)


@given(st.integers(0, 99), st.integers(1, 100), st.integers(1, 100))
def test_smaller_fractions_lie_within_larger_ones(seed, first_percent, second_percent):
    dialogues = [build_state_dialogue({}, name=f"d{number}") for number in range(100)]
    small, large = (
        {d.id for d in draw_fraction(dialogues, n / 100, seed)}
        for n in sorted([first_percent, second_percent])
    )
    assert small <= large
    assert (len(small), len(large)) == (
        min(first_percent, second_percent),
        max(first_percent, second_percent),
    )


def test_the_seed_changes_the_draw():
    dialogues = [build_state_dialogue({}, name=f"d{number}") for number in range(100)]
    assert draw_fraction(dialogues, 0.1, 0) != draw_fraction(dialogues, 0.1, 1)


def test_the_demo_is_deterministic_and_holds_out_values_but_no_phrasing():
    splits = read_bundled_corpus("demo", {}).splits
    assert splits == read_bundled_corpus("demo", {}).splits

    def collect_words(split):
        return {w.key for d in splits[split] for turn in d.turns for w in split_words(turn.user)}

    for split in ("dev", "test"):
        assert set(collect_slot_values(splits[split])["hotel-name"]) - set(
            collect_slot_values(splits["train"])["hotel-name"]
        )
        assert "ideally" in collect_words(split) & collect_words("train")


def test_check_reports_each_kind_of_finding(cli, capsys, tmp_path):
    late = build_record("late", ("maybe Elm Inn", {}), ("hm", {}), ("book it", {"name": "elm inn"}))
    unsupported = build_record("unsaid", ("hello", {"name": "oak inn"}))
    typo = build_record("typo", ("Elm-Inn", {"name": "elm-inn"}))
    write_lines(tmp_path / "train.jsonl", [*map(build_record, range(10)), late, unsupported, typo])
    write_lines(tmp_path / "dev.jsonl", [build_record(3) | {"id": "copy"}])
    write_lines(tmp_path / "test.jsonl", [build_record("t", ("south", {"area": "south\x1b[2J"}))])
    findings = cli("check", tmp_path, "--json")
    assert findings["counts"]["train"] == {"dialogues": 13, "turns": 15}
    assert findings["shared_dialogues"] == {"train and dev": [["3", "copy"]]}
    assert findings["rare_slots"] == ["name"]
    assert findings["near_duplicate_spellings"] == {"name": [["elm inn", "elm-inn"]]}
    assert findings["unsupported_values"] == [
        {"dialogue": "unsaid", "turn": 1, "slot": "name", "value": "oak inn"}
    ]
    assert list(findings["unseen_values"]["test"]) == ["area"]
    outside = {
        granularity
        for granularity, share in findings["evidence_outside_window"].items()
        if share == 1 / 13
    }
    assert outside == {"1", "2", "-1", "-2", "-3"}
    assert "area = south\\x1b[2j" in cli("check", tmp_path)

    write_lines(tmp_path / "dev.jsonl", [build_record("twice")] * 2)
    with pytest.raises(SystemExit, match="dev has several dialogues with the id twice"):
        cli("check", tmp_path)
    assert "Duplicate ids: 1" in capsys.readouterr().out
