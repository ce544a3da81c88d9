"""The content of the HTML report, and the tables behind `dvc plots`. No browser is needed."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from builders import ROOT, write_lines
from report_builders import MARKUP, build_change, build_turn, write_report

from stages import metrics
from turnstate.dialogue import HELD_OUT
from turnstate.dialogue.trace import Decision
from turnstate.io.json_files import write_json
from turnstate.report.plots import escape_plot_cell


def build_report_turns(directory, turns, *options):
    page = write_report(directory, {"d": turns}, *options).read_text(encoding="utf-8")
    content = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    return content["dialogues"][0]["turns"]


def list_highlights(turns):
    return [
        (turn_number, kind, turn[speaker][start:end])
        for turn_number, turn in enumerate(turns, 1)
        for kind, _, speaker, start, end in turn["highlights"]
    ]


@pytest.mark.parametrize(
    ("turn", "expected", "is_absent"),
    [
        (build_turn("For two, please.", {"x": "2"}, {}), [(2, "gold", "two")], False),
        (build_turn("Yes.", {"x": "2"}, {}, system="Is it 2?"), [(2, "gold", "2")], False),
        (build_turn("The first.", {"x": "alder inn"}, {}), [(1, "gold", "Alder Inn")], False),
        (
            build_turn("In the Centre.", {"x": ["mid", "centre"]}, {}),
            [(2, "gold", "Centre")],
            False,
        ),
        (build_turn("Somewhere fancy.", {"x": "expensive"}, {}), [], True),
        (build_turn("Yes, with parking.", {"x": "yes"}, {}), [], False),
        (build_turn("In the north.", {}, {"x": "north"}), [], False),
    ],
)
def test_an_error_highlights_the_latest_mention_of_its_gold_value(
    tmp_path, turn, expected, is_absent
):
    first_turn = build_turn("Alder Inn or the one with 2 stars?", {})
    later_turn = build_turn("Expensive, at the Alder Inn.", turn[0]["state"], turn[1]["state"])
    turns = build_report_turns(tmp_path, [first_turn, turn, later_turn])
    assert list_highlights(turns) == expected
    assert turns[1]["errors"][0]["isGoldAbsent"] is is_absent


def test_a_gold_value_is_found_by_a_variant_or_an_annotated_span(tmp_path):
    write_json(tmp_path / "variants.json", {"expensive": ["upscale"]})
    spans = [{"slot": "day", "speaker": "user", "start": 9, "end": 17}]
    turn = build_turn(
        "Upscale, tomorrow.", {"day": "2030-01-02", "price": "expensive"}, {}, spans=spans
    )
    turns = build_report_turns(tmp_path, [turn], "--variants", tmp_path / "variants.json")
    assert list_highlights(turns) == [(1, "gold", "tomorrow"), (1, "gold", "Upscale")]


@pytest.mark.parametrize(
    ("value", "change", "expected"),
    [
        ("north", build_change("x", 0, 6), [(1, "evidence", "North.")]),
        ("dontcare", build_change("x", 0, 6), [(1, "utterance", "North.")]),
        ("north", build_change("x", 2, 60), []),
        ("north", build_change("x", -3, 2), []),
        ("north", build_change("x", 0, 5, turn=0), []),
        ("north", build_change("x", 0, 5, turn=2), []),
    ],
)
def test_evidence_is_classified_and_invalid_evidence_is_skipped(tmp_path, value, change, expected):
    turns = [
        build_turn("North.", {"x": value}, trace=[change]),
        build_turn("Thanks.", {"x": value}),
    ]
    assert list_highlights(build_report_turns(tmp_path, turns)) == expected


def test_no_op_decisions_are_stored_only_with_the_errors_that_they_explain(tmp_path):
    trace = [
        Decision("domain_change", "", "CHANGED", 0.9),
        Decision("domain", "hotel", "RELEVANT", 0.9),
        Decision("domain", "taxi", "IRRELEVANT", 0.6),
        Decision("slot_action", "hotel-area", "NONE", 0.7),
        Decision("slot_action", "hotel-name", "NONE", 1.0),
    ]
    gold = {"hotel-area": "east", "taxi-to": "museum"}
    [turn] = build_report_turns(tmp_path, [build_turn("Hello.", gold, {}, trace)])
    assert [decision[2] for decision in turn["trace"]] == ["CHANGED", "RELEVANT"]
    assert {error["slot"]: [d[1:3] for d in error["decisions"]] for error in turn["errors"]} == {
        "hotel-area": [["hotel-area", "NONE"]],
        "taxi-to": [["", "CHANGED"], ["taxi", "IRRELEVANT"]],
    }


def test_rename_slot_also_applies_to_the_trace(tmp_path):
    turn = build_turn("North.", {"area": "south"}, {"zone": "north"}, [build_change("zone", 0, 5)])
    [report_turn] = build_report_turns(tmp_path, [turn], "--rename-slot", "zone=area")
    assert [(e["slot"], e["component"]) for e in report_turn["errors"]] == [("area", "span")]


@pytest.mark.parametrize(
    "record", [{"component": "x"}, Decision("change", "x", "span", "inf").to_record()]
)
def test_a_malformed_trace_is_rejected_with_its_line(cli, tmp_path, record):
    turn = {"user": "Hello.", "state": {}, "trace": [record]}
    path = write_lines(tmp_path / "both.jsonl", [{"id": "d", "turns": [turn]}])
    with pytest.raises(SystemExit, match="line 1: a trace is malformed"):
        cli("report", path, path, "--out", tmp_path / "report.html")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("hotel-area", "hotel-area"), (0.5, 0.5), ("=a<b", "'=a\uff1cb"), ("<!--", "\uff1c!--")],
)
def test_plot_cells_are_escaped(cell, expected):
    assert escape_plot_cell(cell) == expected


@pytest.mark.slow
def test_markup_in_a_slot_or_domain_name_does_not_reach_the_dvc_plots_page(tmp_path, monkeypatch):
    # DVC deletes `{refresh_tag}` from the finished page, which would complete the tag.
    state = {MARKUP: "1", "<{refresh_tag}/script><img>-area": "north"}
    records = [{"id": "d", "turns": [{"user": "Hello.", "state": state}]}]
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "params.yaml", tmp_path)
    for name in ("corpora/demo", "starts", "vectors"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("normalized", "predictions"):
        (tmp_path / "data" / name).mkdir(parents=True)
        for split in HELD_OUT:
            write_lines(tmp_path / "data" / name / f"{split}.jsonl", records)
    metrics.main()

    monkeypatch.setenv("DVC_NO_ANALYTICS", "1")
    monkeypatch.setenv("CI", "1")
    tables = ["metrics/by_slot.csv", "metrics/by_domain.csv"]
    for arguments in (["init", "--no-scm"], ["plots", "show", *tables]):
        subprocess.run([sys.executable, "-m", "dvc", *arguments], check=True, capture_output=True)
    page = (tmp_path / "dvc_plots/index.html").read_text(encoding="utf-8")
    assert page.count("/script><img") == 0
    assert page.count("img") >= 2 * len(tables)
    assert page.count("<script") == page.count("</script")
    assert "<!--" not in page
