"""A host for our turtle, which folds its changes as the viewer does."""

import json
import os
import sys

sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), "../../../main/check/running/python"))

from homeroom_runner.turtle import install


class Stopped(BaseException):
    pass


class Ours:
    folder = os.curdir

    def __init__(self, name):
        self.is_painting = name == "painted"
        self._start_game = install(self)

    def start(self, answers):
        self._answers, self._shapes, self._screen, self._log = answers, {}, {}, []
        self._clock = self.activity = self.milliseconds = 0
        self._start_game()
        return sys.modules["turtle"]

    def finish(self):
        shapes = list(self._shapes.values())
        return {"background": self._screen.get("background"), "shapes": shapes, "log": self._log}

    def paint(self, change):
        assert self.is_painting
        change = json.loads(json.dumps(change, allow_nan=False))
        self._screen = change.get("screen", self._screen)
        self.milliseconds += change.get("milliseconds", 0)
        for key, shape in change.get("shapes", {}).items():
            if shape:
                self._shapes[key] = shape
            else:
                self._shapes.pop(key, None)

    def show(self, text):
        self._log.append(text)

    def ask(self, reader, keys=None):
        self.activity += 1
        self._log.append(f"<{' '.join([reader, *(keys or ())])}>")
        if not self._answers:
            self.stop("out of answers")
        return self._answers.pop(0)

    def wait(self, seconds):
        self._clock += seconds

    def now(self):
        return self._clock

    def stop(self, kind, **_details):
        raise Stopped(kind)
