"""What the server refuses. docs/limits.md states each."""

MAX_BODY = 4 * 2**20  # bytes in a request
MAX_FACTS = 1_000  # or items, in a request's document
MAX_SECONDS = 60  # of search that a request may ask for, unless the server's own default is longer
MAX_TOP = 20
GRACE_SECONDS = 30  # after the search's limit, for reading and wording; then the worker is stopped
SEARCHES = 8  # worker processes
MAX_WAITING = 64  # large requests that wait for one

MAX_UPLOAD = 32 * 2**20  # bytes in a file for the workbench
MAX_TEXTS = 100_000  # in that file
MAX_PASTED = 200  # sentences


class RefusalError(Exception):
    """A request that is not answered, for another cause than bad input."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(status, cause)
        self.status, self.cause = status, cause
