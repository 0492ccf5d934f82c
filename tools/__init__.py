"""Set-up, build and checking scripts. None of this is installed."""
