"""Runs programs on one turtle, and prints what each noted, raised and left in the window.

Usage: driver.py real|painted|unpainted, with a JSON list of {source, answers} as its input.
A program finds `turtle`, a turtle `t` and the screen `s` ready, and calls `note` with whatever should be compared.
"""

import importlib
import json
import os
import sys
import tempfile
import warnings

# A GIF of 3 by 2 pixels.
GIF = bytes.fromhex("47494638396103000200800000ff00000000002c0000000003000200000202845f003b")


def plain(value):
    if isinstance(value, (tuple, list)):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return value if value is None or isinstance(value, (str, int, float)) else type(value).__name__


def play(side, source, answers=()):
    turtle = side.start(list(answers))
    notes = []
    names = {"turtle": turtle, "t": turtle.Turtle(), "s": turtle.Screen(), "__name__": "__main__"}
    names.update(note=lambda *values: notes.append(plain(values)), host=side)
    error = None
    try:
        exec(source, names)
    except BaseException as raised:
        error = f"{type(raised).__name__}: {raised}"
    return {"notes": notes, "error": error, **side.finish()}


def main():
    warnings.simplefilter("ignore")
    name = sys.argv[1]
    side = importlib.import_module("real").Real() if name == "real" else importlib.import_module("ours").Ours(name)
    home = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for file, content in (("ball.gif", GIF), ("photo.gif", b"\xff\xd8\xff\xe0 a JPEG")):
            with open(file, "wb") as picture:
                picture.write(content)
        results = [play(side, **program) for program in json.load(sys.stdin)]
        os.chdir(home)
    json.dump(results, sys.stdout, allow_nan=False)


main()
