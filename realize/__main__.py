"""The `factflow` command, which is also `python -m realize`."""

import os
import signal


def main() -> None:
    """Import the command line and run it. Until then there is nothing to clear up, so Ctrl-C ends the process."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
    from realize.cli.main import main

    main()


if __name__ == "__main__":
    main()
