"""The student's files: compiled once, and run afresh for each game."""

from __future__ import annotations

import errno
import os
import sys
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

from .folder import TOO_MUCH_WRITTEN
from .recorder import GameStopped, Recorder

# A file of one of these names would stop the program on the student's own machine too, so it is no part of it.
STOOD_IN_FOR = ("random", "time", "turtle")


def forget_loggers() -> None:
    """Handlers would pile up from game to game, and print every line once more each time."""
    logging = sys.modules.get("logging")
    if logging and hasattr(logging, "root"):
        logging.root.handlers.clear()
        logging.root.manager.loggerDict.clear()


class Program:
    def __init__(self, recorder: Recorder, entry: str) -> None:
        self._recorder = recorder
        self._path = os.path.join(recorder.folder, os.path.normpath(entry))
        self._compiled: dict[str, CodeType] = {}
        self._edited: dict[str, str] = {}
        self._compile_edited = lru_cache(1)(compile)
        self._own_modules: set[str] = set()
        library_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            if not loader.path.startswith(recorder.folder):
                return library_code(loader, name)
            self._own_modules.add(name)
            return self._compile(loader.path)

        SourceFileLoader.get_code = get_code  # pyright: ignore[reportAttributeAccessIssue]
        beside = os.path.dirname(self._path)
        sys.path[:1] = [beside]
        # A helper file that is named like a library comes first, as usual, even if we have loaded that library.
        names = {name[: -len(".py")] for name in os.listdir(beside) if name.endswith(".py")}
        self._own_modules |= names - {*STOOD_IN_FOR, os.path.splitext(os.path.basename(entry))[0]}
        sys.path.append(recorder.folder.rstrip(os.sep))
        sys.argv = [self._path]

    def use_copy(self, name: str = "", lines: str = "", text: str = "") -> None:
        """The next game plays this text in place of that file's."""
        path = os.path.join(self._recorder.folder, os.path.normpath(name))
        self._edited = {path: text.replace("\x1e", "\n")} if name else {}
        self._recorder.renumbered = {path: ["", *lines.split()]} if lines else {}

    def _compile(self, path: str) -> CodeType:
        if path in self._edited:
            return self._compile_edited(self._edited[path], path, "exec", dont_inherit=True)
        if path not in self._compiled:
            with open(path, encoding="utf-8") as file:
                self._compiled[path] = compile(file.read(), path, "exec", dont_inherit=True)
        return self._compiled[path]

    def run(self) -> dict[str, object]:
        """Gives how the game ended."""
        for name in self._own_modules:
            sys.modules.pop(name, None)
        forget_loggers()
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self._path
        os.chdir(os.path.dirname(self._path))
        self._recorder.outermost = sys._getframe()  # pyright: ignore[reportPrivateUsage]
        try:
            try:
                exec(self._compile(self._path), vars(main))
            except SystemExit as leaving:
                if isinstance(leaving.code, str):
                    print(leaving.code)
            if not sys.stdout.closed:
                sys.stdout.flush()
        except GameStopped:
            pass
        except BaseException as error:
            return self._recorder.ending or self._describe(error)
        finally:
            sys.settrace(None)
        return self._recorder.ending or {"kind": "finished"}

    def _describe(self, error: BaseException) -> dict[str, object]:
        folder = self._recorder.folder
        if isinstance(error, MemoryError):
            return {"kind": "memory"}
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
            return {"kind": "refused", "what": TOO_MUCH_WRITTEN}
        name = type(error).__name__
        if isinstance(error, SyntaxError) and error.filename and error.filename.startswith(folder):
            site = f"{error.filename[len(folder) :]}:{error.lineno or 1}"
            return {"kind": "uncompiled", "site": site, "error": name, "message": error.msg}

        site = ""
        trace = error.__traceback__
        while trace:
            file = trace.tb_frame.f_code.co_filename
            if file.startswith(folder):
                site = f"{file[len(folder) :]}:{trace.tb_lineno}"
            trace = trace.tb_next
        return {"kind": "crashed", "site": site, "error": name, "message": str(error).replace(folder, "")[:500]}
