"""Why the server refuses something. `routes/refusals.py` gives each its HTTP status."""


class Refusal(Exception):
    """Its text is for the person who asked."""


class UnknownToken(Refusal):
    """A token that is for no seat of the game."""


class Unrecognised(Refusal):
    """A cookie, link or invitation that is missing or no longer works."""


class Forbidden(Refusal):
    pass


class NotFound(Refusal):
    pass


class Conflict(Refusal):
    """It does not fit how things stand now."""


class Damaged(Refusal):
    """What is on the disk cannot be opened."""


class TooLarge(Refusal):
    pass


class TooCostly(Refusal):
    """It needs more memory than a worker is allowed."""


class TooMany(Refusal):
    """A limit that waiting a moment will not lift."""


class TooFast(Refusal):
    pass


class OutOfTime(Refusal):
    pass
