"""Where a game is played: the sky, the weather and other dimensions."""
