from contextlib import closing
from typing import Annotated

import typer

from ..engine.errors import InvalidInput
from .common import DEFAULT_PORT, DataFolder, data_folder


def link(
    address: Annotated[str, typer.Argument(help="Where the server is.")] = f"http://127.0.0.1:{DEFAULT_PORT}",
    data: DataFolder = None,
) -> None:
    """Print a private link that opens the owner's games and monsters on any device."""
    from ..server.storage import Storage, StorageError

    try:
        with closing(Storage(data_folder(data), serving=False)) as storage:
            print(f"{address.rstrip('/')}/#/recover/{storage.visitors.new_key(storage.visitors.owner)}")
    except StorageError as error:
        raise InvalidInput(str(error)) from None
