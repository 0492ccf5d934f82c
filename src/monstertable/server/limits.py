"""What one client may ask of the server. Each limit is well above real use; docs/hosting.md lists them."""

import time

from .errors import TooFast

BODY_BYTES = 1_000_000
RECORD_BYTES = 20_000_000
LARGE_BODY_BYTES = 200_000  # an address has one request with a larger body under way at a time
BODY_SECONDS = 120.0  # for a body to arrive
LARGE_REPLY_BYTES = 100_000  # an address gets larger replies at the pace below
LARGE_REPLIES_AT_ONCE = 10_000_000  # bytes
LARGE_REPLIES_A_SECOND = 1_500_000
SOCKET_MESSAGE_BYTES = 4096
GAMES_A_VISITOR = 200  # unfinished ones that it hosts
GAMES_AN_ADDRESS = 2000  # the same, for scripts, which have no visitor
USUAL_SETUP_BYTES = 20_000  # as it is stored; in memory it takes some 20 times that
SETUP_BYTES_A_HOST = 3_000_000  # by which a host's unfinished games may exceed that, in all
LARGE_GAME_BYTES = 100_000  # as it is stored
LARGE_GAMES_KEPT_BYTES = 1_000_000  # of those that stay in memory with nobody at them
ITEMS_A_VISITOR = 2000
ITEM_BYTES = 200_000
LIBRARY_BYTES = 20_000_000  # all of a visitor's items
VERSIONS_AN_ITEM = 100  # earlier ones
VERSIONS_BYTES = 400_000  # all of those together
KEYS_A_VISITOR = 200  # the oldest recovery link or device stops working
WATCHERS_A_TABLE = 200
CHAT_LINES_KEPT = 200
GAMES_A_STUDY = 20_000
GAMES_A_FIELD_TEST = 1_000
STUDIES_UNDER_WAY = 10  # running or waiting, and as many field tests; each visitor may have one of each
STUDY_TURN_SECONDS = 120.0  # after which a study goes to the back of its queue, if another is waiting
STUDIES_A_VISITOR = 20  # and as many field tests; the oldest result is dropped
STUDIES_KEPT = 2_000  # the same, over all visitors
STEPS_A_REAL_GAME = 10_000  # answers, corrections and undos
LEAGUES_A_VISITOR = 20  # unfinished ones that it organises
CAMPAIGNS_A_VISITOR = 6  # its save slots
LEAGUE_BYTES = 300_000  # its rules and maps
JOB_SECONDS = 10.0  # in a worker
JOB_BYTES = 350_000_000  # that a worker may grow by in one job
WORKER_BYTES = 350_000_000  # a worker that is left larger than this is replaced
QUEUE_SECONDS = 30.0  # that a request waits for a worker
WORKER_CORES = 4  # more would only wait for the one serving process
_TRACKED = 50_000


class Rate:
    """A token bucket for each key."""

    def __init__(self, what: str, burst: int, per_second: float) -> None:
        self._what, self._burst, self._per_second = what, burst, per_second
        self._buckets: dict[object, tuple[float, float]] = {}

    def spend(self, key: object) -> None:
        if self.borrow(key, 1):
            self.borrow(key, -1)
            raise TooFast(f"Too many {self._what}. Wait a moment.")

    def borrow(self, key: object, amount: int) -> float:
        """Takes that much, into debt if need be, and returns the seconds until the debt is paid."""
        now = time.monotonic()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second) - amount
        if len(self._buckets) >= _TRACKED:
            del self._buckets[next(iter(self._buckets))]
        self._buckets[key] = left, now
        return max(0.0, -left / self._per_second)


class Rates:
    def __init__(self) -> None:
        self.games = Rate("new games", 1000, 10)  # by address
        self.visitors = Rate("new visitors", 200, 1)  # by address
        self.moves = Rate("moves", 1000, 300)  # by game
        self.chat = Rate("messages", 10, 1)  # by visitor, or else address
        self.advice = Rate("hints", 60, 2)  # the same
        self.studies = Rate("studies", 30, 0.2)  # by address
        self.leagues = Rate("changes to leagues", 300, 3)  # by visitor
        self.socket = Rate("messages", 20, 5)  # by socket
