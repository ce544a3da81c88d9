"""How often each test calls a change of seed significant, and how often it finds a real gain.

It reads results/runs.csv and results/statistics/, and trains nothing.
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

from turnstate.scoring.bootstrap import SIGNIFICANCE_LEVEL, Difference, run_paired_test
from turnstate.scoring.metrics import compute_metric
from turnstate.scoring.seeds import run_seed_test
from turnstate.study.overrides import SEED_KEY
from turnstate.study.plan import build_run_key
from turnstate.study.results import get_row_params, read_runs, read_statistics

_SEEDS_PER_SIDE = 3
_DIALOGUE_COUNT = 200
_GAIN_BOUNDS = (0, 0.03, 0.06, 0.1)


def format_rate(results: Iterable[Difference]) -> str:
    flags = [result.p_value < SIGNIFICANCE_LEVEL for result in results]
    return f"{sum(flags)} of {len(flags)} ({np.mean(flags):.1%})"


def run_single_test(first: Any, second: Any) -> Difference:
    return run_paired_test({"jga": first}, {"jga": second})["jga"]


def simulate_runs(seed_deviation: float, gain: float, rng: np.random.Generator) -> Any:
    """Return counts by side, seed and dialogue. The arguments are in log-odds."""
    shape = (2, _SEEDS_PER_SIDE, _DIALOGUE_COUNT)
    turns = np.broadcast_to(rng.integers(3, 12, size=_DIALOGUE_COUNT), shape)
    log_odds = rng.normal(1, 1.5, _DIALOGUE_COUNT) + rng.normal(0, 1, shape)
    log_odds += rng.normal(0, seed_deviation, (*shape[:2], 1))
    log_odds[1] += gain
    return np.stack([rng.binomial(turns, expit(log_odds)), turns], axis=-1)


def report_simulation(trial_count: int) -> None:
    rng = np.random.default_rng(0)
    for seed_deviation, gain in [(0, 0), (0.1, 0), (0.3, 0), (0.1, 0.35), (0.1, 0.7)]:
        trials = np.array([simulate_runs(seed_deviation, gain, rng) for _ in range(trial_count)])
        jga = trials[..., 0].sum(axis=-1) / trials[..., 1].sum(axis=-1)
        print(
            f"JGA deviation over seeds {np.sqrt(jga.var(axis=2, ddof=1).mean()):.3f}, "
            f"gain {(jga[:, 1] - jga[:, 0]).mean():+.3f}: "
            f"one run a side {format_rate(run_single_test(a[0], b[0]) for a, b in trials)}, "
            f"three seeds a side {format_rate(run_seed_test(a, b) for a, b in trials)}"
        )


def read_seed_groups() -> dict[tuple[str, str, Any], list[Any]]:
    """Group the JGA counts of runs that differ only in seed, by signature, commit and params."""
    groups: dict[Any, dict[int, Any]] = defaultdict(dict)
    for row in read_runs(Path()):
        params, statistics = get_row_params(row), read_statistics(Path(), row)
        if params and statistics:
            seed = params.pop(SEED_KEY)
            groups[row["signature"], row["commit"], build_run_key(params)][seed] = statistics
    return {
        key: [run["test"]["jga"] for run in runs.values()]
        for key, runs in groups.items()
        if len(runs) > 1
    }


def iter_half_tests(runs: list[Any]) -> Iterator[Difference]:
    """Test each way to divide the runs into two halves. The second has an odd count's extra run."""
    # Equal halves would otherwise be tested in both orders.
    first_index = 1 - len(runs) % 2
    for others in combinations(range(first_index, len(runs)), math.ceil(len(runs) / 2)):
        first = [run for index, run in enumerate(runs) if index not in others]
        yield run_seed_test(first, [runs[index] for index in others])


def report_recorded_runs() -> None:
    groups = read_seed_groups()
    pairs = [pair for runs in groups.values() for pair in combinations(runs, 2)]
    print(f"seed alone, one run a side: {format_rate(run_single_test(*pair) for pair in pairs)}")
    triples = {key: runs for key, runs in groups.items() if len(runs) == _SEEDS_PER_SIDE}
    # Few settings have the six seeds that three a side needs.
    sixes = [
        runs[: 2 * _SEEDS_PER_SIDE] for runs in groups.values() if len(runs) >= 2 * _SEEDS_PER_SIDE
    ]
    for label, selected in (
        ("one seed against two", [*triples.values()]),
        ("three seeds a side", sixes),
    ):
        rate = format_rate(result for runs in selected for result in iter_half_tests(runs))
        print(f"seed alone, {label}: {rate}")
    results_by_gain = defaultdict(list)
    for (first_key, first), (second_key, second) in combinations(triples.items(), 2):
        if first_key[0] == second_key[0]:
            means = [np.mean(list(map(compute_metric, runs))) for runs in (first, second)]
            gain = max(bound for bound in _GAIN_BOUNDS if bound <= abs(means[1] - means[0]))
            results_by_gain[gain].append(run_seed_test(first, second))
    for gain, results in sorted(results_by_gain.items()):
        print(f"other params, JGA gap from {gain}, three seeds a side: {format_rate(results)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=400, help="for each simulated case")
    trial_count = parser.parse_args().trials
    report_recorded_runs()
    if trial_count:
        report_simulation(trial_count)


if __name__ == "__main__":
    main()
