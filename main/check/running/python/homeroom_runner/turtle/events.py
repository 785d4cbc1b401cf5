"""Keys and timers. Nobody is at the window, so waiting means running the timers and then asking for a key."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from typing import Callable

from .errors import TclError, Terminator
from .game import game
from .keys import ANY_KEY

KeyHandler = Callable[[str], object]
# Enough for any one animation. A timer that renews itself for ever is only polling.
MOST_TIMERS_BETWEEN_KEYS = 500
# A loop that refreshes the screen this often with nothing to show is waiting for a key or a timer.
IDLE_UPDATES = 300
# A last few steps after `bye()` do no harm. A loop that goes on is counting on the error to end it.
MOST_STEPS_WHEN_CLOSED = 300


class Events:
    def __init__(self) -> None:
        self.presses: dict[str, KeyHandler] = {}
        self.releases: dict[str, KeyHandler] = {}
        self.is_listening = False
        self.is_closed = False
        self.has_quit = False
        self._timers: list[tuple[float, int, Callable[[], object]]] = []
        self._last_timer = 0
        self._is_in_timer = False
        self._activity = -1
        self._idle_updates = 0
        self._steps_when_closed = 0

    def bind(self, key: str, handler: KeyHandler | None, *, is_release: bool) -> None:
        handlers = self.releases if is_release else self.presses
        if handler:
            handlers[key] = handler
        else:
            handlers.pop(key, None)

    def after(self, milliseconds: object, action: Callable[[], object] | None) -> int:
        try:
            seconds = max(int(str(milliseconds or 0)), 0) / 1000
        except ValueError:
            raise TclError(f'bad argument "{milliseconds}": must be cancel, idle, info, or an integer') from None
        self._last_timer += 1
        if callable(action):
            heappush(self._timers, (game.host.now() + seconds, self._last_timer, action))
        else:
            # `ontimer(move(), 100)` passes None, and Tk then just pauses.
            game.host.wait(seconds)
        return self._last_timer

    def cancel(self, number: object) -> None:
        self._timers = [timer for timer in self._timers if timer[1] != number]
        heapify(self._timers)

    def close(self) -> None:
        self.is_closed = True

    def step_when_closed(self) -> None:
        self._steps_when_closed += 1
        if self._steps_when_closed > MOST_STEPS_WHEN_CLOSED:
            raise Terminator

    def mainloop(self) -> None:
        self.has_quit = False
        self._run_timers()
        while not self.has_quit and self._press_key():
            self._run_timers()
        self.has_quit = False

    def update(self) -> None:
        if self.is_closed:
            self.step_when_closed()
            return
        self._idle_updates = self._idle_updates + 1 if game.host.activity == self._activity else 0
        is_waiting = self._idle_updates >= IDLE_UPDATES
        if is_waiting and self._takes_keys():
            self._idle_updates = 0
            self._run_timers()
            self._press_key()
        elif self._timers and not self._is_in_timer:
            if is_waiting:
                # One at a time, so that the loop sees each change that they make.
                self._run_timer()
            self._run_due_timers()
        # Read last, because a timer that scatters random confetti doesn't mean that the loop has stopped waiting.
        self._activity = game.host.activity

    def _run_due_timers(self) -> None:
        now, newest = game.host.now(), self._last_timer
        while self._timers and self._timers[0][0] <= now and self._timers[0][1] <= newest and not self.is_closed:
            self._run_timer()

    def _run_timers(self) -> None:
        for _ in range(MOST_TIMERS_BETWEEN_KEYS):
            if not self._timers or self.is_closed or self.has_quit:
                return
            self._run_timer()

    def _run_timer(self) -> None:
        due, _, action = heappop(self._timers)
        early = due - game.host.now()
        if early > 0:
            game.host.wait(early)
        # Each frame of an animation updates the screen, and those updates are not a loop waiting for a key.
        outside = self._is_in_timer, self._idle_updates
        self._is_in_timer, self._idle_updates = True, 0
        try:
            action()
        finally:
            self._is_in_timer, self._idle_updates = outside

    def _takes_keys(self) -> bool:
        return self.is_listening and not self.is_closed and bool(self.presses or self.releases)

    def _press_key(self) -> bool:
        if not self._takes_keys():
            return False
        key = game.host.ask("key", sorted({*self.presses, *self.releases}))
        for handlers in (self.presses, self.releases):
            handler = handlers.get(key) or handlers.get(ANY_KEY)
            if handler and not self.is_closed:
                handler(key)
        return True
