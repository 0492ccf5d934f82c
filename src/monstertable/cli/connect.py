import secrets
from pathlib import Path
from typing import Annotated

import typer

from ..bots.levels import entrant
from ..engine.errors import printable
from ..engine.files import read_text


def connect(
    link: Annotated[str, typer.Argument(help="An invitation, or a league pairing's link for a bot.")],
    bot: Annotated[str, typer.Option(help="Your own module:Class, or one of the computer's levels.")],
    name: Annotated[str, typer.Option(help="The name to go by. The default is the class's.")] = "",
    monster: Annotated[Path | None, typer.Option(help="A monster file to bring to Rampage.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot's own choices.")] = None,
) -> None:
    """Have a bot on this machine take a seat on any server, and play it to the end."""
    from ..remote.playing import play_out
    from ..remote.seat import RemoteSeat

    # Before the invitation is spent, so that a bot that cannot be loaded costs nothing.
    player = entrant(bot, secrets.randbits(64) if seed is None else seed, Path.cwd())
    design = read_text(monster) if monster else ""
    with RemoteSeat(link) as seat:
        seat.take(name or bot.rpartition(":")[2][:40], design)
        try:
            end = play_out(seat, player, lambda text: print(printable(text), flush=True))
        except KeyboardInterrupt:
            print("\nThe seat is kept. Run the same command to go on.")
            raise typer.Exit(130) from None
    scores = ", ".join(map("{} {}".format, end.view["names"], end.result.scores))
    print(printable(f"Scores: {scores}\n{end.verdict}"))
