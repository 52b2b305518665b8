"""Puts the built site in the wheel, so that an installed copy needs neither Node nor a network."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            subprocess.run([sys.executable, "-m", "fate_pwa.host.build"], cwd=self.root, check=True)
            build_data["force_include"]["build/site"] = "fate_pwa/host/site"
