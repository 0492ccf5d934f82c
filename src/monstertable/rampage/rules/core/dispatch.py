"""The effects in play, and the three ways to call their hooks: `emit`, `modify` and `collect`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, Self, TypeVar, TypeVarTuple, overload

from ...model.state import Effect, Figure, Monster, Role, State, Target, Token
from .hooks import Rule
from .index import Index

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Hook = Callable[..., Any]
About = Target | list[Monster] | None  # whose rules hear a hook, besides those that listen for everyone
Listener = tuple[Hook, Effect, int]  # a rule's method, its effect, and the monster that owns it or else:
_EVERYONE, _BEARER, _NOBODY = -1, -2, -3
_COPY = Role.COPY  # looking up an enum's member is slow, and this one is on every hot path


class Dispatcher:
    """Effects come and go only through its methods, so that it always knows who is listening."""

    def __init__(self, index: Index, state: State) -> None:
        self.index = index
        self.state = state
        self.listeners = self.find_listeners()

    def emit(self, hook: Callable[[Rule, Self, Effect, *Ts], None], about: About, *arguments: *Ts) -> None:
        """Calls an `on_` hook. It skips a listener that an earlier one has taken away."""
        if hook in (listeners := self.listeners):
            for method, effect, _ in self._hearing(hook, about):
                if self.listeners is listeners or self._in_play(effect):
                    method(self, effect, *arguments)

    def modify(
        self, hook: Callable[[Rule, Self, Effect, *Ts, T], T | None], about: About, value: T, *context: *Ts
    ) -> T:
        """Passes `value` through a `modify_` hook, which returns a new one or changes it in place."""
        if hook in self.listeners:
            for method, effect, _ in self._hearing(hook, about):
                if (changed := method(self, effect, *context, value)) is not None:
                    value = changed
        return value

    @overload
    def collect(
        self, hook: Callable[[Rule, Self, Effect, *Ts], str | None], about: About, *arguments: *Ts
    ) -> list[str]: ...

    @overload
    def collect(
        self, hook: Callable[[Rule, Self, Effect, *Ts], Iterable[T]], about: About, *arguments: *Ts
    ) -> list[T]: ...

    def collect(self, hook: Hook, about: About, *arguments: *Ts) -> list[Any]:
        """All the reasons that a `forbid_` hook gives, or all that a `list_` hook lists."""
        found: list[Any] = []
        if hook in self.listeners:
            for method, effect, _ in self._hearing(hook, about):
                if answer := method(self, effect, *arguments):
                    found += (answer,) if isinstance(answer, str) else answer
        return found

    def is_heard(self, hook: Hook, about: About) -> bool:
        """Whether calling the hook could do anything, for a caller with dear work to skip."""
        return hook in self.listeners and bool(self._hearing(hook, about))

    def attach(self, effect: Effect) -> None:
        """Puts a lasting effect or token into play."""
        effect.round = self.state.round
        self._holder(effect).append(effect)
        self.listeners = self.find_listeners()
        self._tell(Rule.on_added, effect)

    def end(self, effect: Effect, *, quietly: bool = False) -> None:
        """Takes away a lasting effect or token, unless it has gone. Quietly, its rule is not told."""
        if effect in (holder := self._holder(effect)):
            holder.remove(effect)
            self.listeners = self.find_listeners()
            if not quietly:
                self._tell(Rule.on_ended, effect)

    def equip(self, monster: Monster, enhancements: list[Effect]) -> None:
        """Changes what a monster owns."""
        monster.enhancements = enhancements
        self.listeners = self.find_listeners()

    def suppose(
        self, subject: Figure | Monster | None = None, *, effect: Effect | None = None, **changes: object
    ) -> Supposition:
        """The one way to ask "what if?". Inside the `with`, the subject has those changes and the effect is
        in play. Afterwards all is as it was, so call only pure functions there."""
        return Supposition(self, subject, effect, changes)

    def find_listeners(self) -> dict[Hook, list[Listener]]:
        """By hook, and in order: by priority, and then enhancements, lasting effects and tokens."""
        rules, hooks, listening = self.index.rules, self.index.hooks, self.index.listening
        found: list[tuple[int, Effect, int]] = []
        for monster in self.state.monsters:
            for owned in monster.enhancements:
                if owned.rule in listening and (rule := rules[owned.rule]).passive:
                    found.append((rule.priority, owned, _EVERYONE if rule.everywhere else monster.index))
        for effect in (*self.state.effects, *self.state.tokens):
            if effect.rule in listening:
                rule = rules[effect.rule]
                borne = effect.figure and not rule.everywhere and type(effect) is not Token
                found.append((rule.priority, effect, _BEARER if borne else _EVERYONE))
        found.sort(key=itemgetter(0))
        listeners: dict[Hook, list[Listener]] = {}
        for _, effect, whose in found:
            for hook, method in hooks[effect.rule]:
                listeners.setdefault(hook, []).append((method, effect, whose))
        return listeners

    def _hearing(self, hook: Hook, about: About) -> list[Listener]:
        found = []
        if type(about) is Figure:
            owner = _NOBODY if about.role is _COPY else about.monster
            for each in self.listeners[hook]:
                whose = each[2]
                if whose in (owner, _EVERYONE) or (whose == _BEARER and each[1].figure == about.id):
                    found.append(each)
            return found
        owners = [_EVERYONE, *[monster.index for monster in about]] if type(about) is list else [_EVERYONE]
        for each in self.listeners[hook]:
            whose = each[2]
            if (self.state.figures[int(each[1].figure[1:])].monster if whose == _BEARER else whose) in owners:
                found.append(each)
        return found

    def _holder(self, effect: Effect) -> list[Any]:
        return self.state.tokens if isinstance(effect, Token) else self.state.effects

    def _in_play(self, effect: Effect) -> bool:
        return effect in self._holder(effect) or any(effect in m.enhancements for m in self.state.monsters)

    def _tell(self, hook: Hook, effect: Effect) -> None:
        getattr(self.index.rules[effect.rule], hook.__name__)(self, effect)


class Supposition:
    """A class, since a generator's context manager costs several times as much and bots use very many."""

    __slots__ = ("_before", "_changes", "_effect", "_listeners", "_subject", "_table")

    def __init__(
        self, table: Dispatcher, subject: object, effect: Effect | None, changes: dict[str, object]
    ) -> None:
        self._table, self._subject, self._effect, self._changes = table, subject, effect, changes

    def __enter__(self) -> None:
        subject, self._before = self._subject, []
        for name, value in self._changes.items():
            self._before.append((name, getattr(subject, name)))
            setattr(subject, name, value)
        if self._effect:
            table = self._table
            table.state.effects.append(self._effect)
            self._listeners, table.listeners = table.listeners, table.find_listeners()

    def __exit__(self, *error: object) -> None:
        for name, value in self._before:
            setattr(self._subject, name, value)
        if self._effect:
            self._table.state.effects.remove(self._effect)
            self._table.listeners = self._listeners
