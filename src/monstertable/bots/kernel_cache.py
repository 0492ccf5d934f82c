"""Numba's cache of machine code, made so that a spoilt file or a full disk costs only a compilation."""

# mypy: allow-untyped-calls

import gzip
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile


class _CheckedFiles(IndexDataCacheFile):
    """Numba runs whatever it finds in a file. gzip has a checksum."""

    def _save_data(self, name: str, data: object) -> None:
        with self._open_for_write(self._data_path(name)) as file:
            file.write(gzip.compress(self._dump(data), 1))

    def _load_data(self, name: str) -> object:
        return pickle.loads(gzip.decompress(Path(self._data_path(name)).read_bytes()))


class KernelCache(FunctionCache):
    """Raises RuntimeError if no folder can be written."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file.__class__ = _CheckedFiles

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling rubbish can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, compiled)
