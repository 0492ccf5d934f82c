"""What both games need to referee a game that is played with real pieces."""
