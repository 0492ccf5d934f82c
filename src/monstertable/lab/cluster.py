"""Workers on a Dask cluster. It needs the `cluster` extra."""

import logging
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from ..engine.errors import InvalidInput
from .studies.base import Series
from .version import build
from .workers import POLL_SECONDS, Batch, Workers, WorkersLost, play_batch

PATIENCE = 20.0  # seconds to wait for a scheduler, or for any worker to appear
_ROLL_CALL = 2.0  # seconds between counts of the workers


class Cluster(Workers):
    def __init__(self, address: str, patience: float = PATIENCE) -> None:
        try:
            import distributed
        except ImportError:
            raise InvalidInput(
                '--scheduler needs Dask. In the checkout, run: pip install ".[cluster]"'
            ) from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # each failure is reported once, below
        self._address, self._patience, self._killed = address, patience, distributed.KilledWorker
        self._threads, self._counted, self._last_seen = 0, 0.0, time.monotonic()
        try:
            # A client that meets a malformed address hangs as it closes.
            distributed.comm.addressing.get_address_host_port(address)
            self._client: Any = distributed.Client(address, timeout=patience / 2, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, RuntimeError) as error:
            raise InvalidInput(f"--scheduler: no Dask scheduler answers at {address}: {error}") from None
        try:
            self._check_versions()
        except BaseException:
            self.close()
            raise

    def room(self) -> int:
        return 4 * max(1, self._count())

    def submit(self, study: Series, indexes: range) -> Any:
        self._count()
        return self._client.submit(play_batch, build(), study, indexes, pure=False, priority=-indexes.start)

    def collect(self, ticket: Any) -> Batch | None:
        try:
            batch: Batch = ticket.result(POLL_SECONDS)
        except TimeoutError:
            self._count()
            return None
        except (self._killed, CancelledError, OSError) as error:
            raise WorkersLost(f"The cluster at {self._address} lost some games: {error}") from None
        return batch

    def close(self) -> None:
        with suppress(OSError, TimeoutError):
            self._client.close(timeout=2)

    def _check_versions(self) -> None:
        def build_there() -> str | None:  # a local function is sent whole, so it runs on any worker
            try:
                from . import version
            except ImportError:
                return None
            return version.build()

        for worker, theirs in self._client.run(build_there).items():
            if theirs != build():
                has = f"build {theirs}" if theirs else "none"
                raise InvalidInput(
                    f"The worker at {worker} has another version of Monstertable: {has}, not {build()}."
                    " Install the same one on every machine."
                )

    def _count(self) -> int:
        """Dask itself would wait for ever once the last worker has gone."""
        now = time.monotonic()
        if self._client.status != "running":
            raise WorkersLost(f"The scheduler at {self._address} has gone.")
        if now - self._counted > min(_ROLL_CALL, self._patience / 4):
            try:
                self._threads, self._counted = sum(self._client.nthreads().values()), now
            except OSError:
                raise WorkersLost(f"The scheduler at {self._address} has gone.") from None
        if self._threads:
            self._last_seen = now
        elif now - self._last_seen > self._patience:
            raise WorkersLost(f"The cluster at {self._address} has had no worker for {self._patience:g} s.")
        return self._threads
