"""Run once, in the process that workers are forked from. Nothing else may import it."""

import gc
import os
import signal
from importlib import import_module

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy starts threads, which a fork cannot take along
import_module("shapely")
import_module("monstertable.server.app")
import_module("monstertable.games").new_game("rampage")
gc.freeze()  # a collection would write to every object, and so copy the pages that workers share
gc.set_threshold(500, 3, 1_000)  # a full one walks every position that a worker keeps
