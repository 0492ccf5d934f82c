"""What a game is played for."""
