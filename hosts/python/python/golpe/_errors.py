"""What Golpe raises, and what it warns of."""

from collections.abc import Sequence
from typing import Any


class GolpeError(Exception):
    """Something that Golpe refuses.

    `code` is a name that never changes, such as `unknown_move`; the command line gives the same ones. `faults` has a
    record with `code`, `line` and `message` for each thing that is wrong, since a team or a pack may have several.
    """

    def __init__(self, code: str, message: str, faults: Sequence[dict[str, Any]] = ()) -> None:
        super().__init__(code, message, faults)
        self.code = code
        self.message = message
        self.faults = list(faults) or [{"code": code, "line": None, "message": message}]

    def __str__(self) -> str:
        return self.message


class GolpeWarning(UserWarning):
    """Something that was asked for and is not simulated, or that had to be chosen or passed over."""
