"""Study files, and the tables that are built from recorded runs."""

import csv
import gzip
import json

import pytest
from builders import ROOT
from dvc.utils.serialize import load_yaml
from project import Project

from turnstate.errors import InputError
from turnstate.study.aggregation import aggregate_results
from turnstate.study.overrides import select_effective_params
from turnstate.study.plan import Plan
from turnstate.study.results import RUNS, write_rows
from turnstate.study.tables import render_csv, render_latex, render_markdown

PARAMS = load_yaml(ROOT / "params.yaml")
TRADE = {"tracker": "trade", "data.corpus": "woz2", "train.granularity": 0}


@pytest.fixture
def read_plan(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)

    def read(text):
        (tmp_path / "study.yaml").write_text(f"title: 100% <t>\n{text}")
        (tmp_path / "published.csv").write_bytes((ROOT / "studies/published.csv").read_bytes())
        return Plan(tmp_path / "study.yaml", PARAMS)

    return read


def build_row(plan, jga, seed=0, overrides=None, gold="g"):
    params = plan.defaults | TRADE | {"train.seed": seed} | (overrides or {})
    return {
        "params": json.dumps(select_effective_params(params)),
        "test_jga": str(jga),
        "signature": f"gold:{gold} match:exact",
        "commit": "abc",
    }


def build_row_with_counts(plan, directory, correct_count, seed, granularity):
    """Build a run that gets `correct_count` of 200 one-turn dialogues right."""
    ratios = [[int(index < correct_count), 1] for index in range(200)]
    statistics = {"test": {"jga": ratios, "turn_accuracy": [[3, 4]] * 200}}
    (directory / f"{correct_count}.gz").write_bytes(gzip.compress(json.dumps(statistics).encode()))
    row = build_row(plan, correct_count / 200, seed, {"train.granularity": granularity})
    return row | {"statistics": f"{correct_count}.gz"}


def render_rows(plan, rows):
    return render_markdown(plan, aggregate_results(plan, rows, plan.path.parent), None)


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(ROOT.glob("studies/*.yaml")), ids=lambda path: path.stem)
def test_a_shipped_study_is_valid_and_a_table_of_the_paper_has_every_figure(path, monkeypatch):
    monkeypatch.chdir(ROOT)
    plan = Plan(path, PARAMS)
    for setting in plan.settings[:: max(1, len(plan.settings) // 12)]:
        plan.validate_cell(setting | {"train.init": "starts/none"})
    results = aggregate_results(plan, [], ROOT)
    assert render_markdown(plan, results, None).count("not run") >= len(plan.settings) > 0
    if path.stem in ("table3", "table4", "table5"):
        assert results["published"].notna().all()


def test_figure_2_trains_what_table_3_does():
    table, figure = (Plan(ROOT / f"studies/{name}.yaml", PARAMS) for name in ("table3", "figure2"))
    table_keys = set(map(table.get_key, table.iter_cells()))
    assert len(figure.group_by_training(figure.iter_cells())) == len(table_keys) == 144
    assert table_keys < set(map(figure.get_key, figure.iter_cells()))


def test_a_table_has_the_mean_deviation_and_count_of_the_latest_runs(read_plan):
    plan = read_plan(f"seeds: [0, 1, 2]\ngrids: [{TRADE}]")
    rows = [
        build_row(plan, 0.1),
        build_row(plan, 0.5, overrides={"data.fraction": 1, "predict.granularity": 0}),
        build_row(plan, 0.7, seed=1, overrides={"train.sumbt.lr": 0.1}),
        build_row(plan, 0.9, seed=2, overrides={"train.trade.lr": 0.1}),
    ]
    assert "| 0.600 ± 0.141 (2), published 0.5808 |" in render_rows(plan, rows)


def test_a_param_that_is_constant_for_its_tracker_labels_no_row(read_plan):
    plan = read_plan(
        "grids:\n"
        "- {tracker: spanptr, train.spanptr.max_steps: 9}\n"
        "- {tracker: trade, train.trade.max_steps: 9, train.trade.width: [8, 16]}\n"
    )
    assert plan.list_varying_keys() == ["tracker", "train.trade.width"]


def test_a_run_does_not_count_after_its_default_has_changed(read_plan):
    plan = read_plan(f"grids: [{TRADE}]")
    row = build_row(plan, 0.5)
    plan.defaults["train.trade.width"] += 1
    assert "| not run, published" in render_rows(plan, [row])


@pytest.mark.slow
def test_tables_name_the_commit_whose_defaults_the_runs_have(read_plan, cli, tmp_path, monkeypatch):
    plan = read_plan(f"grids: [{TRADE}]")
    project = Project.create(tmp_path / "project", "unused", "hidst")
    old_commit = project.run("git", "rev-parse", "--short", "HEAD").strip()
    plan.defaults["train.encoder"] = "unused"
    blank_cells = dict.fromkeys(("tracker", "overrides", "predictions"), "")
    write_rows(project.root / RUNS, [build_row(plan, 0.5) | blank_cells])
    project.set_params("trade", width=1)
    project.commit()
    monkeypatch.chdir(project.root)
    with pytest.raises(SystemExit, match=f"no table was written.*--revision {old_commit}`"):
        cli("study", plan.path, "--tables")
    assert not (project.root / "results/studies").exists()
    cli("study", plan.path, "--tables", "--revision", old_commit)
    assert b"| 0.500 (1)" in project.read_bytes("results/studies/study.md")


def test_runs_on_an_older_gold_are_left_out(read_plan):
    plan = read_plan(f"seeds: [0, 1]\ngrids: [{TRADE}]")
    rows = [build_row(plan, 0.1, seed=1, gold="old"), build_row(plan, 0.5, gold="new")]
    assert "| 0.500 (1), published" in render_rows(plan, rows)


def test_tables_name_their_axes_and_give_intervals_and_paired_differences(read_plan, tmp_path):
    plan = read_plan(
        f"seeds: [0, 1, 2]\ngrids: [{TRADE | {'train.granularity': [0, [0, -1], -1]}}]\n"
        "columns: [train.granularity]\ncompare: train.granularity\n"
        "metrics: [jga, turn_accuracy, rsa]\nlabels: {train.granularity: G}"
    )
    runs = [(0, (100, 102, 104)), ([0, -1], (140, 142, 144)), (-1, (180,))]
    rows = [
        build_row_with_counts(plan, tmp_path, count, seed, granularity)
        for granularity, counts in runs
        for seed, count in enumerate(counts)
    ]
    results = aggregate_results(plan, rows, tmp_path)
    markdown = render_markdown(plan, results, None)
    assert markdown.startswith("# 100% \\<t\\>\n")
    assert "| G = 0 | G = [0,-1] | G = -1 |" in markdown
    assert "| 0.510 ± 0.010 (3) [0.436, 0.584], published 0.5808 |" in markdown
    assert "| +0.200 [+0.141, +0.259], p = 0.0001 | +0.390 |" in markdown
    assert "| 0.750 ± 0.000 (3) [" in markdown
    assert "| not recorded | not recorded | not recorded |" in markdown
    latex = render_latex(plan, results)
    assert r"\caption{100\% \textless{}t\textgreater{}. Test turn\_accuracy" in latex
    assert r"{G = 0} & {G = [0,-1]} & {G = -1} \\" in latex
    mix = list(csv.DictReader(render_csv(results).splitlines()))[3]
    assert (mix["train.granularity"], mix["metric"], mix["baseline"]) == ("[0,-1]", "jga", "0")
    assert (mix["mean"], mix["difference"], mix["seeds"]) == ("0.71", "0.2", "3")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("grids: [{train.lr: 1}]", "no key 'train.lr'"),
        ("grids: [{train.seed: [1]}]", "under `seeds`"),
        ("grids: [{tracker: []}]", "lists no values"),
        ("grids: [{tracker: [trade, trades]}]", "with tracker=trades: tracker: should be one of"),
        ("grids: [{predict.dev_only: true}]", "a recorded run needs test scores"),
        ("grids: [{}]\nmetrics: [f1]", "unknown metric 'f1'; available: jga"),
        ("grids: [{}]\ncompare: corpus", "no key 'corpus'"),
        ("grid: []", "did you mean 'grids'"),
        (
            f"grids: [{{data.seed: {list(range(101))}, data.generated: {list(range(100))}}}]",
            "limit",
        ),
    ],
)
def test_a_bad_study_is_refused_before_any_work(read_plan, text, cause):
    with pytest.raises(InputError, match=cause):
        plan = read_plan(text)
        list(map(plan.validate_cell, plan.settings))
