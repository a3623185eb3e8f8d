"""The values that docs/kubernetes.md shows."""

import re

import yaml

from tests.system.deploy.programs import ROOT


def example_values():
    page = (ROOT / "docs/kubernetes.md").read_text(encoding="utf-8")
    return yaml.safe_load(re.search(r"```yaml\n(# values\.yaml\n.*?)```", page, re.DOTALL)[1])
