"""Runs the jobs of the nightly workflow here, each in a folder of its own, as GitHub would."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from user_project import CHECKOUT

FILE = CHECKOUT / ".github/workflows/nightly.yml"
WORKFLOW = yaml.safe_load(FILE.read_bytes())
# Stands in for GitHub's client, on a folder with one folder a night, and in that one an artifact.
GH = """#!/bin/sh
if [ "$1" = api ]; then cat "$STORE/listing.json"; else cp "$STORE/$3/$5"/* .; fi
"""


@dataclass
class Night:
    """`context` has the values of expressions, and gains those that jobs and steps set."""

    store: Path
    number: int
    environment: dict
    checkout: dict
    context: dict = field(default_factory=dict)
    log: str = ""

    def __post_init__(self):
        self.artifacts = self.store / str(self.number)
        self.artifacts.mkdir(parents=True)
        self.summary = self.artifacts / "summary.md"
        self.context |= {
            "github.run_id": self.number,
            "github.repository": "a/b",
            "github.token": "",
        }
        (self.store / "gh").write_text(GH)
        (self.store / "gh").chmod(0o755)
        ours = {"repository_id": 1, "head_repository_id": 1, "head_branch": "main"}
        runs = [ours | {"id": int(f.parent.name)} for f in self.store.glob("*/nightly-history")]
        runs += [ours | {"id": 98, "head_repository_id": 2}, ours | {"id": 99, "head_branch": "b"}]
        listing = [{"expired": False, "workflow_run": run} for run in runs]
        (self.store / "listing.json").write_text(json.dumps({"artifacts": listing}))

    def _filled(self, value):
        return re.sub(r"\$\{\{ (.+?) \}\}", lambda found: str(self.context[found[1]]), str(value))

    def job(self, name, index=0, **matrix):
        job, folder = WORKFLOW["jobs"][name], self.artifacts / f"work-{name}-{index}"
        folder.mkdir()
        self.context |= {f"matrix.{key}": value for key, value in matrix.items()}
        self.context |= {"github.job": name, "strategy.job-index": index}
        failed = False
        for step in job["steps"]:
            assert step.get("if") in (None, "${{ !cancelled() }}")
            if failed and "if" not in step:
                continue
            passed = self._command(step, folder) if "run" in step else self._action(step, folder)
            self.context[f"steps.{step.get('id')}.outcome"] = "success" if passed else "failure"
            failed |= not (passed or step.get("continue-on-error"))
        for key, value in job.get("outputs", {}).items():
            self.context[f"needs.{name}.outputs.{key}"] = self._filled(value)
        if self.context.get(f"needs.{name}.result") != "failure":
            self.context[f"needs.{name}.result"] = "failure" if failed else "success"
        return not failed

    def _command(self, step, folder):
        if step["name"] == "Install":
            return True
        stated = WORKFLOW["env"] | step.get("env", {})
        path = [str(self.store), str(Path(sys.executable).parent), os.environ["PATH"]]
        environment = {
            **os.environ,
            **{name: self._filled(value) for name, value in stated.items()},
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "GITHUB_REF_NAME": "main",
            "PATH": os.pathsep.join(path),
            "STORE": str(self.store),
            **self.environment,
        }
        finished = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
            timeout=300,
        )
        self.log += f"--- {step['name']}\n{finished.stdout}{finished.stderr}"
        return finished.returncode == 0

    def _action(self, step, folder):
        action, given = step["uses"].partition("@")[0], step.get("with", {})
        if action in ("actions/upload-artifact", "actions/upload-pages-artifact"):
            source = folder / given["path"]
            target = self.artifacts / self._filled(given.get("name", "github-pages"))
            target.mkdir()
            if source.is_dir():
                shutil.copytree(source, target, dirs_exist_ok=True)
            else:
                shutil.copy(source, target)
        elif action == "actions/download-artifact":
            for artifact in self.artifacts.glob(given["pattern"]):
                shutil.copytree(artifact, folder / given["path"], dirs_exist_ok=True)
        elif action == "actions/checkout":
            for name, text in self.checkout.items():
                (folder / name).write_text(text)
        return True
