import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from monstertable.server.storage.database import Database


def test_transactions_that_share_a_commit_are_each_whole_and_on_disk_when_they_end(tmp_path):
    database = Database(tmp_path, claim=True)

    def write(number):
        """Every third one changes its mind half-way."""
        with suppress(LookupError), database.transaction() as db:
            db.execute("INSERT INTO keys VALUES (?, ?, 0)", (f"{number}a", number))
            if number % 3 == 0:
                raise LookupError
            db.execute("INSERT INTO keys VALUES (?, ?, 0)", (f"{number}b", number))
        with closing(sqlite3.connect(database.path)) as other:
            return other.execute("SELECT count(*) FROM keys WHERE visitor = ?", (str(number),)).fetchone()[0]

    with ThreadPoolExecutor(12) as threads:
        assert list(threads.map(write, range(150))) == [0, 2, 2] * 50
    database.close()
