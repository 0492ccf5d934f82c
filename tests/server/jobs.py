"""Work for workers, which import it by name. A patch in the process of a test does not reach them."""

import os
import time

from monstertable.bots.levels import bot


def sleep(*_):
    time.sleep(60)


def choose_unless_hard(level, sample, seed):
    assert level != "hard"
    return bot(level, seed).choose(sample)


def swell():
    hoard = []
    while len(hoard) < 1000:
        hoard.append(b"x" * 1_000_000)
        time.sleep(0.002)


def die_once(flag):
    if not flag.exists():
        flag.touch()
        os._exit(1)
    return "done"
