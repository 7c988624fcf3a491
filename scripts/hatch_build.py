"""Bundles the browser code while a wheel is built, so that the wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building from source needs Node 20 or later. A wheel needs none.")
        if not Path(self.root, "node_modules").is_dir():
            subprocess.run([npm, "ci", "--omit=dev", "--no-audit"], cwd=self.root, check=True)
        subprocess.run([npm, "run", "build"], cwd=self.root, check=True)
