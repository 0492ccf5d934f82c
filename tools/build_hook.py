"""Builds the client into the package, so that a wheel or an sdist needs no Node."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent.parent
node = runpy.run_path(str(ROOT / "tools" / "node.py"))


class ClientHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if self._is_sdist() or node["find"]() else [node["INSTALLER"]]

    def initialize(self, version: str, build_data: dict) -> None:
        if not self._is_sdist():
            node["npm"](ROOT / "web", "ci", "--no-audit", "--no-fund")
            node["npm"](ROOT / "web", "run", "build")

    def _is_sdist(self) -> bool:
        return (ROOT / "PKG-INFO").exists() and (ROOT / "src/monstertable/server/client/index.html").exists()
