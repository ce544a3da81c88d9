"""`dvc repro` for a temporary copy of a project, with one write of dvc.lock.

`dvc repro` parses and rewrites dvc.lock after each stage, and `dvc exp run` also reloads the
pipeline, which together take longer than most stages. The run cache still records each stage.

This file runs as a script and imports nothing of Turnstate, because the copy may hold any version.
"""

import argparse
import logging
import sys
from copy import deepcopy
from functools import cache
from typing import Any

from dvc.exceptions import DvcException
from dvc.logger import set_loggers_level
from dvc.repo import Repo
from dvc.utils.serialize import LOADERS, parse_yaml

INTERRUPTED_STATUS = 130
_parse_cached_yaml = cache(parse_yaml)


def load_cached_yaml(path: str, fs: Any, **options: Any) -> Any:
    """DVC loads params.yaml about seven times per stage. The cache key includes the file's text."""
    return deepcopy(_parse_cached_yaml(fs.read_text(path, encoding="utf-8", **options), path))


def reproduce(targets: list[str], pull: bool) -> None:
    def reproduce_stage(stage: Any, **options: Any) -> Any:
        return stage.reproduce(**options)

    LOADERS[".yaml"] = load_cached_yaml
    with Repo() as repo:
        stages = repo.reproduce(targets, pull=pull, repro_fn=reproduce_stage)
        for pipeline_file in {stage.dvcfile for stage in stages}:
            file_stages = [stage for stage in stages if stage.dvcfile == pipeline_file]
            pipeline_file.dump_stages(file_stages, update_pipeline=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--pull", action="store_true")
    set_loggers_level(logging.INFO)
    try:
        reproduce(**vars(parser.parse_args()))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED_STATUS)
    except DvcException:
        # DVC's handler prints the error and its causes on one line.
        logging.getLogger("dvc").exception("")
        sys.exit(1)
