"""A club's league: entries, pairing, results and standings. It has no I/O, and checks no permission."""
