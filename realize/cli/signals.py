"""How the command and its workers stop when they are told to."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_CAN_HOLD = hasattr(signal, "pthread_sigmask")  # Windows cannot


@contextmanager
def exit_on_signal() -> Iterator[None]:
    """Turn a signal to stop into an exit, which unlike the default death removes a half-written file."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        if received and number == getattr(signal, "SIGHUP", None):
            return  # a closing terminal sends two, and the second would cut the clearing up short
        received.append(number)
        sys.exit(128 + number)

    for number in _STOPS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` leaves SIGHUP
            signal.signal(number, stop)
    try:
        yield
    finally:
        if received:  # a library that was being imported may have turned the exit into an error of its own
            sys.exit(128 + received[0])


@contextmanager
def hang_up_after(stop: Callable[[], None]) -> Iterator[None]:
    """Answer SIGHUP with `stop`, and exit only once the block has ended, as uvicorn does for the other signals."""
    if not hasattr(signal, "SIGHUP") or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        yield
        return
    received: list[int] = []

    def note(number: int, _: object) -> None:
        received.append(number)
        stop()

    before = signal.signal(signal.SIGHUP, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGHUP, before)
    if received:
        signal.raise_signal(signal.SIGHUP)


@contextmanager
def held() -> Iterator[None]:
    """Keep signals to stop waiting. A worker that is started meanwhile holds them until `follow_parent`."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS) if _CAN_HOLD else set()
    try:
        yield
    finally:
        if _CAN_HOLD:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def follow_parent() -> None:
    """In a worker: leave the terminal's signals to the parent, and end when it does, even if it is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    for number in _STOPS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    if _CAN_HOLD:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    Thread(target=watch, daemon=True).start()
