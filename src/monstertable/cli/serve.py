import ctypes
import gc
import getpass
import ipaddress
import os
import platform
import socket
import sys
import threading
import webbrowser
from typing import Annotated

import ifaddr
import typer

from ..engine.errors import InvalidInput
from ..server.workers import forking
from .common import DEFAULT_PORT, DataFolder, data_folder

_M_ARENA_MAX = -8


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    allow_host: Annotated[list[str] | None, typer.Option(help="A name to answer to, behind a proxy.")] = None,
) -> None:
    """Serve the tabletop, to play in a browser."""
    forking.context()  # so that the workers load while the server does
    import uvicorn  # the other commands start faster without the server

    from ..server.app import create_app
    from ..server.limits import SOCKET_MESSAGE_BYTES
    from ..server.storage import Storage, StorageError

    listener = _listen(host, port)
    folder = data_folder(data)
    storage = Storage(folder)
    port, everywhere = listener.getsockname()[1], host in ("0.0.0.0", "::")
    here = (
        "127.0.0.1"
        if host == "0.0.0.0"
        else "[::1]"
        if host == "::"
        else f"[{host}]"
        if ":" in host
        else host
    )
    address = f"http://{here}:{port}/"
    shared = f"http://{_network_address()}:{port}/" if everywhere else None
    print(f"Monstertable is at {address}\nGames are kept in {folder}. Ctrl-C stops the server.")
    if shared:
        print(f"Share this address with others on your network: {shared}")
    elif not _has_display():
        print("There is no display here. On your own computer, run")
        print(f"  ssh -L {port}:{here}:{port} {_user()}@{socket.gethostname()}")
        print(f"and open http://127.0.0.1:{port}/ there.")
    opening = browser and _has_display()
    if opening or sys.stdout.isatty():  # the owner's link is a secret, so it never goes into a log
        try:
            own = f"{address}#/recover/{storage.visitors.new_key(storage.visitors.owner)}"
        except StorageError as error:
            print(error, file=sys.stderr)
            own = address
        if opening:
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        elif own != address:
            print(f"This private link opens your own games and monsters: {own}")
    sys.stdout.flush()
    app = create_app(lambda: storage, [host, *(allow_host or [])], shared)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a compressor for each socket would take most of the memory
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    _tune()
    uvicorn.Server(config).run([listener])


def _tune() -> None:
    # glibc would reserve 64 MB for each of many threads, which a cap of 1 GB does not allow.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # A thread that is back from the disk should not wait 5 ms for one that is running rules.
    sys.setswitchinterval(0.0005)
    # A collection stops all tables, so the young ones are kept small, and a full one, of every game, rare.
    gc.freeze()
    gc.set_threshold(500, 3, 3_000)


def _network_address() -> str:
    """This machine's address on its network, from its own interfaces."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    usable = [ip for ip in map(ipaddress.ip_address, found) if not (ip.is_loopback or ip.is_link_local)]
    # Home and office networks before the ranges that containers and VPNs favour.
    usable.sort(key=lambda ip: not str(ip).startswith("192.168."))
    return str(usable[0]) if usable else socket.gethostname()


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
