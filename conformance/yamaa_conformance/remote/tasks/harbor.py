"""Writes the files that Harbor's task format adds to a task's inputs and oracles.

Each task's verifier is a copy of our own judge and its readers.
"""

import json
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

from yamaa_conformance import __version__
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.judge.policy import PROGRAM, Policy
from yamaa_conformance.remote.tasks.listing import task_name
from yamaa_conformance.remote.tasks.prompts import Tier, prompts

_KIT = Path(__file__).with_name("kit")
_KIT_FILES = {
    "environment/Dockerfile": "agent.Dockerfile",
    "solution/solve.sh": "solve.sh",
    "tests/Dockerfile": "verifier.Dockerfile",
    "tests/test.sh": "test.sh",
    "tests/verify.py": "verify.py",
}
_PACKAGE = Path(__file__).parents[2]
_JUDGE = ("judge/*.py", "datasets/*.py", "errors.py")
_JUDGES_LIBRARIES = (
    "datacompy",
    "msgspec",
    "numpy",
    "pandas",
    "polars",
    "pyarrow",
    "pydantic",
    "python-calamine",
    "rdata",
)
_CONFIG = """\
schema_version = "1.4"
artifacts = ["/app/output"]

[task]
name = {name}
description = {title}

[metadata]
case = {case}
tier = {tier}
suite = {suite}

[agent]
timeout_sec = 900.0

# In a container of its own, the judge is out of the agent's reach.
[verifier]
environment_mode = "separate"
timeout_sec = 120.0

[environment]
build_timeout_sec = 1800.0
"""


def task_files(case: Case, tier: Tier) -> dict[str, bytes]:
    dataset = str(case.dataset)
    instruction = (
        f"{prompts(case)[tier]}- The task's folder is `/app`. Only the dataset is scored here, so "
        "run any program that you write.\n"
    )
    return {
        "instruction.md": instruction.encode(),
        "task.toml": _config(case, tier).encode(),
        f"tests/expected/{dataset}": case.expected[dataset],
        "tests/policy.json": TypeAdapter(Policy).dump_json(case.policy(dataset, PROGRAM)),
        **_common_files(),
    }


def _config(case: Case, tier: Tier) -> str:
    values = {
        "name": f"yamaa-conformance/{task_name(case.id)}",
        "title": case.description.title or case.id,
        "case": case.id,
        "tier": tier,
        "suite": __version__,
    }
    # A JSON string is a TOML string too.
    return _CONFIG.format_map({k: json.dumps(v, ensure_ascii=False) for k, v in values.items()})


@cache
def _common_files() -> dict[str, bytes]:
    judge = [path.relative_to(_PACKAGE) for glob in _JUDGE for path in _PACKAGE.glob(glob)]
    pins = "".join(f"{name}=={version(name)}\n" for name in _JUDGES_LIBRARIES)
    return {
        **{name: (_KIT / source).read_bytes() for name, source in _KIT_FILES.items()},
        **{f"tests/yamaa_conformance/{p.as_posix()}": (_PACKAGE / p).read_bytes() for p in judge},
        "tests/yamaa_conformance/__init__.py": b"",
        "tests/requirements.txt": pins.encode(),
    }
