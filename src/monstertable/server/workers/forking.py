"""Where workers come from: forks of a process that has imported everything, and whose memory they share."""

import multiprocessing
import sys
from functools import cache
from multiprocessing import forkserver
from typing import Any


@cache
def context() -> Any:
    """The first call sets that process importing, and returns at once."""
    # After a kill, the process that tidies up the workers' locks would report each as a leak.
    sys.warnoptions.append("ignore:resource_tracker")
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    forkserver.set_forkserver_preload(["monstertable.server.preload"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")
