"""Each test has kernels of its own."""

import importlib

from tests.test_public_api import python

HELPER = """
from monstertable.bots.compiling import inner

@inner
def factor():
    return {}
"""
KERNEL = """
from helper import factor
from monstertable.bots.compiling import compiled

@compiled
def scaled(number):
    return factor() * number

def warm():
    print(scaled(10))
"""


def warmed(folder, factor, **environment):
    (folder / "helper.py").write_text(HELPER.format(factor))
    (folder / "kernel.py").write_text(KERNEL)
    code = f"""
import sys, threading
sys.path.insert(0, {str(folder)!r})
from monstertable.bots import compiling
compiling.KERNELS[:] = ["kernel"]
assert not compiling.ready()
next(thread for thread in threading.enumerate() if thread.name == "compiler").join()
assert compiling.ready()
"""
    return int(python(code, PYTHONDONTWRITEBYTECODE="1", NUMBA_CACHE_DIR="", **environment))


def test_a_change_in_another_file_is_not_hidden_by_the_cache(tmp_path):
    assert warmed(tmp_path, 2) == 20
    assert list(tmp_path.glob("__pycache__/*.nbc"))
    assert warmed(tmp_path, 3) == 30


def test_a_spoilt_cache_is_rebuilt(tmp_path, monkeypatch):
    """Each of these kernels has one of its files spoilt in one way."""
    spoilers = [lambda _: b"", lambda data: data[:-40], lambda data: data[:-90] + bytes(50) + data[-40:]]
    cases = [(ending, spoil) for ending in ("nbi", "nbc") for spoil in spoilers]
    kernels = "".join(f"@compiled\ndef k{n}(number):\n    return number + {n}\n" for n in range(len(cases)))
    (tmp_path / "kernels.py").write_text(f"from monstertable.bots.compiling import compiled\n{kernels}")
    monkeypatch.syspath_prepend(tmp_path)

    def run():
        """What each kernel gives, and whether it came from the cache."""
        found = vars(importlib.reload(importlib.import_module("kernels")))
        return [(found[f"k{n}"](10), bool(found[f"k{n}"].stats.cache_hits)) for n in range(len(cases))]

    run()
    for n, (ending, spoil) in enumerate(cases):
        [path] = tmp_path.glob(f"__pycache__/kernels.k{n}_*.{ending}")
        path.write_bytes(spoil(path.read_bytes()))
    assert run() == [(10 + n, False) for n in range(len(cases))]
    assert run() == [(10 + n, True) for n in range(len(cases))]


def test_a_kernel_runs_where_no_cache_can_be_written(tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in the folder's place stops even root
    assert warmed(tmp_path, 2, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == 20
    assert not list(tmp_path.rglob("*.nbc"))
