"""Someone who can see the online battle, and tells the referee its dice, choices and positions."""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest

from monstertable.engine.dice import Dice
from monstertable.engine.real.forms import Ask, Intent, Row, Told
from monstertable.engine.real.script import Script, Slips
from monstertable.engine.real.umpire import check_answers
from monstertable.rampage.game.position import read_only_table, thaw
from monstertable.rampage.real.people import AtTheTable
from monstertable.rampage.real.slips import HOW_MANY, RULING, TARGETS
from monstertable.rampage.real.table import RealTable
from monstertable.rampage.real.umpire import RampageUmpire
from monstertable.rampage.rules import Encounter, Rule, Shift, Trip
from monstertable.rampage.rules.core.events import BattleEvent, ToHitEvent

from .measuring import Surveyor
from .recording import Moment, Recorded

_UNASKED = ("deploy", "aim-bomb", "drop-ball", "fumble-ball")  # all that they choose is a place


class Onlooker(Script):
    """It answers at once, so no step is run twice. It keeps its place by the hooks that both battles call."""

    def __init__(self) -> None:
        super().__init__([], Dice("directions"), real_dice=True)
        self.replies: list[tuple[Ask, Intent | Told]] = []

    def watch(self, recorded: Recorded, table: RealTable) -> None:
        self.recorded, self.table, self.place = recorded, table, 0
        self.to_hit: list[ToHitEvent] = []

    def finish_step(self) -> None:
        self.reach("end")
        online = [each.what for each in self.recorded.moments if isinstance(each.what, ToHitEvent)]
        ours, theirs = (
            [(e.target, e.target_number, e.modifiers) for e in each] for each in (self.to_hit, online)
        )
        assert ours == theirs, f"{ours} at the real table, but online {theirs}"
        self.begin_step()

    def reach(self, kind: str) -> Moment | None:
        """Moves on to the next moment of that kind, past those that the referee has no need of."""
        moment = self._next_that_counts(kind)
        assert (moment.kind if moment else "end") == kind, (
            f"{kind} at the real table, but online {moment and (moment.kind, moment.what)}"
        )
        self.place = self._index(moment) + 1
        return moment

    def wait_for(self, ask: Ask, slips: Slips | None) -> Intent | Told:
        if slips:
            reply = self._decide(ask, slips)
        elif ask.kind == "die":
            purpose, value = self.reach("die").what
            assert purpose == ask.key, f"{ask.prompt} But online it is {purpose}."
            reply = Told([str(value)])
        elif ask.kind == "count":
            reply = Told([str(self._absorbed(ask))])
        else:
            reply = Told(self._see(ask.row))
        if ask.row:
            check_answers(ask.row, reply.values)
        self.replies.append((ask, reply))
        return reply

    def _decide(self, ask: Ask, slips: Slips) -> Intent:
        moment = self._next_that_counts("use")
        question, use, targets = moment.what if moment and moment.kind == "use" else (None, None, [])
        if (
            question is None
            or ask.key != f"{question.kind} {use.figure.id}"
            or use.action.slug not in [d.action for d in ask.deeds]
        ):
            return Intent("pass")
        self.reach("use")
        picks = {key: [value] for key, value in use.choices.items()}
        picks |= {TARGETS: list(dict.fromkeys(targets)), HOW_MANY: [str(max(1, len(use.points)))]}
        picks |= {f"shots {each}": [str(count)] for each, count in Counter(targets).items()}
        intent = Intent(use.action.slug, picks)
        while True:  # each answer may bring another row
            slip = slips(intent)
            facts = [
                row for row in slip.rows if " " in row.key and row.key not in picks and row.key != RULING
            ]
            if not facts:
                break
            picks[facts[0].key] = self._see(facts[0])
        assert slip.refusal is None, slip.refusal
        assert all(picks.get(row.key, row.chosen) == row.chosen for row in slip.rows), (picks, slip.rows)
        return slip.intent

    def _absorbed(self, ask: Ask) -> int:
        """Online, no more dice are rolled once the last wound has gone."""
        toughness, absorbed = int(ask.prompt.split()[-3]), 0
        least, most = (int(ask.row.answers[end].value) for end in (0, -1))
        for number in range(most):
            moment = self._next_that_counts("harm" if number else "die")
            if moment is None or moment.kind != "die" or moment.what[0] != "absorb":
                break
            absorbed += self.reach("die").what[1] <= toughness
        return max(least, absorbed)

    def _see(self, row: Row) -> list[str]:
        moments = self.recorded.moments
        now = moments[self.place - 1].state if self.place else self.recorded.before
        kind = row.key.split()[0]
        if kind == "meets":
            moment = self._next_that_counts("met")
            return [moment.what if moment and moment.kind == "met" else "nothing"]
        if kind in ("hits", "inside"):
            met = self.reach("crash" if kind == "hits" else "struck").what
            obstacle = met and met.obstacle if kind == "hits" else met
            harmless = obstacle is None or obstacle.solid.name == "BARRIER"
            return ["nothing" if harmless else obstacle.id or obstacle.name]
        if kind in ("drifts", "grows", "sweeps") or " bomb" in row.key:
            wanted = "explosion" if " bomb" in row.key else "token"
            event = self._event(wanted, again=" bomb" in row.key and not self._event_is_due(wanted))
            now = moments[self.place - 1].state if kind != "within" and kind != "around" else now
        else:
            event = None
        table = read_only_table(self.recorded.battle, now)
        earlier = [self.recorded.before, *(moment.state for moment in moments[: self.place])]
        gone = (token for state in reversed(earlier) for token in thaw(state).tokens)
        uses = [moment.what[1] for moment in moments[: self.place] if moment.kind == "use"]
        following = [m.what for m in moments[self.place : self.place + 1] if m.kind == "event"]
        return Surveyor(table, gone, uses, event, following).answer(row)

    def _event_is_due(self, kind: str) -> bool:
        ahead = self.recorded.moments[self.place : self._index(self._next_that_counts(""))]
        return any(m.kind == "event" and m.what.__struct_config__.tag == kind for m in ahead)

    def _event(self, kind: str, again: bool):
        moments = self.recorded.moments
        places = range(self.place - 1, -1, -1) if again else range(self.place, len(moments))
        place = next(
            n for n in places if moments[n].kind == "event" and moments[n].what.__struct_config__.tag == kind
        )
        self.place = max(self.place, place + 1)
        return moments[place].what

    def _index(self, moment: Moment | None) -> int:
        moments = self.recorded.moments
        return next((n for n in range(self.place, len(moments)) if moments[n] is moment), len(moments))

    def _next_that_counts(self, wanted: str) -> Moment | None:
        moments = self.recorded.moments
        for moment, following in zip_longest(moments[self.place :], moments[self.place + 1 :]):
            if moment.kind == "die" and "cloud at" in getattr(following and following.what, "text", ""):
                continue
            if moment.kind == "use" and moment.what[1].action.slug in _UNASKED:
                continue
            if moment.kind == "die" and moment.what[0] == "direction":
                continue
            if moment.kind in (wanted, "hook", "die", "use", "met"):
                return moment
        return None


class _Watched(RealTable):
    def emit(self, hook, about, *arguments) -> None:
        if hook is not Rule.on_rolled:
            online = self.script.reach("hook").what
            assert online == hook.__name__, f"{hook.__name__} at the real table, but online {online}"
        super().emit(hook, about, *arguments)

    def log(self, event: BattleEvent) -> None:
        if isinstance(event, ToHitEvent):
            self.script.to_hit.append(event)
        super().log(event)


class _People(AtTheTable):
    def encounters(self, trip: Trip, verb: str, how: Shift) -> Iterable[Encounter]:
        for encounter in super().encounters(trip, verb, how):
            self.table.script.reach("met")
            yield encounter


class WatchedUmpire(RampageUmpire):
    def lay_out(self, state: bytes, script: Script) -> RealTable:
        table = super().lay_out(state, script)
        table.__class__ = _Watched
        return table

    def people(self, table: RealTable) -> AtTheTable:
        return _People(table)
