import getpass
import os
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from ..engine.errors import InvalidInput

DEFAULT_PORT = 8765


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the games.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Serve the tabletop, to play in a browser."""
    import uvicorn  # the other commands start faster without the server

    from ..server.app import create_app
    from ..server.storage import Storage
    from ..server.wire import MAX_BODY

    listener = _listen(host, port)
    folder = data or platformdirs.user_data_path("monstertable", appauthor=False)
    storage = Storage(folder)
    port = listener.getsockname()[1]
    shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{port}/"
    print(f"Monstertable is at {address}\nGames are kept in {folder}. Ctrl-C stops the server.", flush=True)
    if not _has_display():
        tunnel = f"ssh -L {port}:{shown}:{port} {_user()}@{socket.gethostname()}"
        print(f"There is no display here. On your own computer, run\n  {tunnel}")
        print(f"and open http://127.0.0.1:{port}/ there.", flush=True)
    elif browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(
        create_app(lambda: storage), log_level="warning", ws_max_size=MAX_BODY, timeout_graceful_shutdown=3
    )
    uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Listening before the address is printed means that whoever reads it can connect."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        cause = os.strerror(code) if code > 0 else error
        raise InvalidInput(
            f"Cannot listen on {host} port {port}: {cause}. "
            "If Monstertable is already running, open it there; otherwise choose another --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _has_display() -> bool:
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    return sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "USER"
