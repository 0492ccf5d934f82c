"""Each test has a kernel of its own, in a process of its own."""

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


def test_a_kernel_runs_where_no_cache_can_be_written(tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in the folder's place stops even root
    assert warmed(tmp_path, 2, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == 20
    assert not list(tmp_path.rglob("*.nbc"))
