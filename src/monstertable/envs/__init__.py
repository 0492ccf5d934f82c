"""PettingZoo environments: `monstropot_v0` and `rampage_v0`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'The environments need PettingZoo, which is in the "envs" extra: pip install "monstertable[envs]",'
        ' or in a clone, pip install ".[envs]".',
        name="pettingzoo",
    )

from . import monstropot_v0, rampage_v0

__all__ = ["monstropot_v0", "rampage_v0"]
