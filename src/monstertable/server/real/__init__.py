"""Games that are played with real pieces, and only refereed here."""
