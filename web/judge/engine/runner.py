"""Runs solution.py again and again in one interpreter, each time as a new process would."""

import atexit
import builtins
import contextvars
import errno
import gc
import linecache
import os
import shutil
import sys
import threading
import time
import traceback
import types

FILE = "solution.py"
FOLDER = "/tmp/run"
# How deep the solution's own first frame lies.
RUNNER_FRAMES = 2


class NoVerdict(BaseException):
    """The solution needs what a browser lacks. The argument is the name of the obstacle."""


class ExitAtOnce(BaseException):
    """Stands for os._exit, which would end the interpreter."""


def exit_at_once(code: int) -> None:
    raise ExitAtOnce(code)


def start_thread(thread: threading.Thread) -> None:
    """Solutions start one thread, for its larger stack. That one may as well run here and now."""
    global threads
    threads += 1
    if threads > 1 or thread.daemon or isinstance(thread, threading.Timer):
        raise NoVerdict("system")
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def obstacle_in(error: BaseException) -> str:
    if isinstance(error, NoVerdict):
        return error.args[0]
    if isinstance(error, ModuleNotFoundError):
        return "module"
    if isinstance(error, RecursionError) and "maximum recursion depth" not in str(error):
        return "recursion"
    if isinstance(error, OverflowError) and any(
        words in str(error) for words in ("convert to C", "index-sized", "too many items")
    ):
        return "wordSize"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV):
        return "system"
    if isinstance(error, AttributeError) and getattr(error.obj, "__name__", "") in ("os", "signal"):
        return "system"
    if isinstance(error, RuntimeError) and "can't start new thread" in str(error):
        return "system"
    return ""


def report(error: BaseException) -> None:
    """Prints the traceback of an exception that nothing caught, without our own frame."""
    global obstacle
    obstacle = obstacle or obstacle_in(error)
    traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=errors)


def status_of(exit: SystemExit) -> int:
    if exit.code is None or isinstance(exit.code, int):
        return (exit.code or 0) & 0xFF
    print(exit.code, file=errors)
    return 1


def load(source: str) -> tuple[int, int, str, str] | None:
    """Compiles the solution. For a syntax error it gives the line, column, message and log."""
    global program, text
    text = source
    try:
        program = compile(source, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        before = (error.text or "")[: (error.offset or 1) - 1]
        log = "".join(traceback.format_exception_only(error))
        return error.lineno or 0, len(before.encode()) + 1, error.msg, log
    return None


def prepare() -> None:
    """Undoes whatever an earlier run may have changed."""
    global errors, threads, obstacle
    for module, names in pristine:
        for name in vars(module).keys() - names.keys():
            del vars(module)[name]
        vars(module).update(names)
    atexit._clear()
    sys.modules["__main__"] = types.ModuleType("__main__")
    sys.modules["__main__"].__file__ = FILE
    # A file of the last run would otherwise close its descriptor in the middle of this one.
    gc.collect()
    gc.enable()
    for descriptor, copy in enumerate(descriptors):
        os.dup2(copy, descriptor)
    options = {"encoding": "utf-8", "newline": "\n", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, buffering=8192, **options)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=8192, **options)
    sys.stderr = sys.__stderr__ = errors = open(2, "w", 1, errors="backslashreplace", **options)
    sys.argv = [FILE]
    sys.setrecursionlimit(1000 + RUNNER_FRAMES)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    if "random" in sys.modules:
        sys.modules["random"].seed()
    began = time.perf_counter()
    time.process_time = lambda: time.perf_counter() - began

    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    with open(FILE, "w", encoding="utf-8") as file:
        file.write(text)
    linecache.clearcache()
    threads = 0
    obstacle = ""


def execute() -> int:
    names = vars(sys.modules["__main__"])
    status = 0
    try:
        exec(program, names)
    except ExitAtOnce as exit:
        return exit.args[0]
    except SystemExit as exit:
        status = status_of(exit)
    except BaseException as error:
        report(error)
        status = 1
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, errors):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            try:
                stream.flush()
            except OSError:
                status = 120
    # The solution's own files are flushed as they are dropped.
    names.clear()
    gc.collect()
    return status


def run() -> int:
    """Gives the exit status. The context holds such things as decimal's precision."""
    return contextvars.Context().run(execute)


def obstacle_met(timed_out: bool) -> str:
    """A thread that ran too early may have waited for ever."""
    return obstacle or ("system" if timed_out and threads else "")


os._exit = exit_at_once
threading.Thread.start = start_thread
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
# Solutions use it for infinity, and here it would be only 2**31 - 1.
sys.maxsize = 2**63 - 1
descriptors = [os.dup(descriptor) for descriptor in range(3)]
pristine = [(module, dict(vars(module))) for module in (builtins, sys)]
gc.freeze()
