"""A temporary copy of the repository, driven by the real DVC, with a tiny encoder."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from builders import ROOT, read_bundled_corpus
from dvc.utils.serialize import modify_yaml

from turnstate.trackers.hidst.model.classes import COMPONENTS

COPIED_PATHS = [
    *["dvc.yaml", "params.yaml", ".dvcignore", ".gitignore", ".dvc/config", ".dvc/.gitignore"],
    *["corpora/demo", ".dvc/plots", "stages", "trackers", "turnstate", "vectors/encoder"],
    "starts/none",
]
TRAININGS = [f"train@{component}" for component in COMPONENTS]
STAGES = [
    "validate",
    "code",
    "download",
    "normalize",
    "start",
    "labels",
    *TRAININGS,
    "train_single",
    "package",
    "predict",
    "evaluate",
    "components",
    "metrics",
]
TINY_ONEPASS = {"lr": 2e-3, "head_lr": 2e-3, "batch_size": 2, "epochs": 2, "min_steps": 0}
TINY_ONEPASS |= {"evaluations": 2, "frozen_layers": 0, "dropped_layers": 0}


def write_tiny_encoder(directory):
    """Write an untrained BERT whose vocabulary is the demo's training words and single letters."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    train = read_bundled_corpus("demo", {}).splits["train"]
    text = " ".join(text for d in train for turn in d.turns for text in turn.exchange).lower()
    letters = "abcdefghijklmnopqrstuvwxyz0123456789"
    words = {*re.findall(r"\w+|[^\w\s]", text), *letters, *(f"##{letter}" for letter in letters)}
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
    BertTokenizer({word: index for index, word in enumerate(vocabulary)}).save_pretrained(directory)
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4}
    config = BertConfig(
        vocab_size=len(vocabulary), num_hidden_layers=2, max_position_embeddings=128, **shape
    )
    model = BertModel(config)
    # Word embeddings are frozen, so they must dominate the position embeddings initially.
    model.get_input_embeddings().weight.data *= 3
    model.save_pretrained(directory)
    return directory


class Project:
    def __init__(self, root):
        self.root = root

    @classmethod
    def create(cls, root, encoder, tracker):
        for name in COPIED_PATHS:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if (ROOT / name).is_dir():
                # The base model's weights would slow down every commit and clone.
                ignore = shutil.ignore_patterns("network.onnx")
                shutil.copytree(ROOT / name, root / name, ignore=ignore)
            else:
                shutil.copy(ROOT / name, root / name)
        project = cls(root)
        with modify_yaml(root / "params.yaml") as params:
            params["tracker"] = tracker
            params["train"]["encoder"] = str(encoder)
            params["train"]["onepass"].update(TINY_ONEPASS)
            for component, steps in zip(COMPONENTS, (200, 200, 900, 700), strict=True):
                params["train"][component].update(
                    lr=2e-3, head_lr=3e-3, epochs=1, min_steps=steps, evaluations=3
                )
        project.run("git", "init", "--initial-branch=main")
        project.commit()
        return project

    def copy_to(self, root):
        shutil.copytree(self.root, root)
        return Project(root)

    def build_environment(self, **variables):
        return os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "OMP_NUM_THREADS": "1",
            "HF_HUB_OFFLINE": "1",
            "DVC_SITE_CACHE_DIR": str(self.root / ".dvc/tmp/site"),
            **{f"GIT_{role}_NAME": "test" for role in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{role}_EMAIL": "test@example.com" for role in ("AUTHOR", "COMMITTER")},
            **variables,
        }

    def start_process(self, *command, **environment):
        return subprocess.Popen(
            command,
            cwd=self.root,
            env=self.build_environment(**environment),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def run(self, *command, fails=False, **environment):
        process = self.start_process(*command, **environment)
        output = process.communicate()[0]
        assert bool(process.returncode) == fails, output
        assert "Traceback" not in output, output
        return output

    def run_dvc(self, *arguments, **options):
        return self.run("dvc", *arguments, **options)

    def run_experiment(self, *overrides, **options):
        flags = [flag for override in overrides for flag in ("-S", override)]
        return self.run_dvc("exp", "run", *flags, **options)

    def run_stage(self, name, *arguments, **options):
        return self.run("python", "-m", f"stages.{name}", *arguments, **options)

    def set_params(self, component, **values):
        with modify_yaml(self.root / "params.yaml") as params:
            params["train"][component].update(values)

    def commit(self):
        self.run("git", "add", "--all")
        self.run("git", "commit", "--message=step")

    def read_json(self, name):
        return json.loads(self.read_bytes(name))

    def read_bytes(self, name):
        return (self.root / name).read_bytes()


def list_stages_run(output):
    return re.findall(r"Running stage '(.+?)'", output)
