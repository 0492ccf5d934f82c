import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from .common import DataFolder, data_folder


def backup(
    file: Annotated[Path | None, typer.Argument(help="The file to write, or a folder for it.")] = None,
    data: DataFolder = None,
) -> None:
    """Copy every game and monster to one file. The server may be running."""
    from ..server.storage.database import FILE, back_up, losses

    target = file or Path()
    if target.is_dir():
        target /= f"monstertable-{datetime.now():%Y%m%d-%H%M%S}.sqlite3"
    if (broken := back_up(data_folder(data), target)) is not None:
        print(
            f"The database is damaged, so the backup has all that can be read. {losses(broken)}",
            file=sys.stderr,
        )
    print(f"Backed up to {target}. To restore it, put it in an empty data folder as {FILE}.")
