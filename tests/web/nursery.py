"""Servers forked from a process that has already imported Saltmarsh, which is most of the time that one takes to start.

Each is still `saltmarsh serve` in a process of its own, with the test's environment.
"""

import gc
import os
import signal
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import recv_handle, send_handle

import psutil

from saltmarsh_tui.cli import main
from saltmarsh_tui.web.rendering import templates


class Nursery:
    def __init__(self):
        self.line, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-P", __file__, str(theirs.fileno())]
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()])

    def close(self):
        self.line.close()
        self.process.wait()

    def start(self, arguments):
        heard, said = os.pipe()
        self.line.send((arguments, dict(os.environ)))
        send_handle(self.line, said, self.process.pid)
        os.close(said)
        return Forked(self.line.recv(), os.fdopen(heard, encoding="utf-8"))


class Forked:
    """As much of a `Popen` as stopping a server takes."""

    def __init__(self, pid, stdout):
        self.pid, self.stdout, self._process = pid, stdout, psutil.Process(pid)
        self.kill, self.wait = self._process.kill, self._process.wait

    def terminate(self):
        with suppress(psutil.NoSuchProcess):
            self._process.terminate()


def prepare():
    gc.disable()
    import_module("saltmarsh_tui.web.server")
    for name in templates().list_templates():
        templates().get_template(name)
    gc.freeze()
    gc.enable()


def reap(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def fork_on_request(line):
    """Returns in each child, with its arguments."""
    signal.signal(signal.SIGCHLD, reap)
    while True:
        try:
            arguments, environment = line.recv()
        except EOFError:
            sys.exit()
        output = recv_handle(line)
        if not (pid := os.fork()):
            break
        os.close(output)
        line.send(pid)
    line.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    sys.stdout = sys.stderr = os.fdopen(output, "w", buffering=1, encoding="utf-8")  # the old ones expect to seek
    os.environ.clear()
    os.environ.update(environment)
    return arguments


if __name__ == "__main__":
    prepare()
    main(fork_on_request(Connection(int(sys.argv[1]))), prog_name="saltmarsh")
