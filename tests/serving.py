"""A real server in its own process, on a free loopback port."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
_WORK_IN_HAND = """
    SELECT id FROM games WHERE automatic UNION ALL SELECT id FROM leagues WHERE automatic
    UNION ALL SELECT id FROM studies WHERE status = 'waiting'
"""


def command(*arguments):
    return [sys.executable, "-m", "monstertable", *map(str, arguments)]


def environment():
    headless = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    return headless | {"PYTHONPATH": str(SOURCE)}


class Server:
    def __init__(self, data):
        self.data, self.port = data, 0
        self.start()

    def start(self):
        """On the same port as before, if it has run before."""
        arguments = command("serve", "--port", self.port, "--data", self.data, "--no-browser")
        with (self.data / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                arguments, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment()
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert found, self.errors()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def errors(self):
        return (self.data / "errors.log").read_text()

    def is_at_rest(self):
        """Whether it is running, has logged no error, and has no bot's move to make or study to play."""
        if self.process.poll() is not None or self.errors():
            return False
        with closing(sqlite3.connect(self.data / "monstertable.sqlite3")) as database:
            return not database.execute(_WORK_IN_HAND).fetchone()
