"""Ten-pin bowling. A game is written in any notation that `golpe bowl score` reads.

With `no_tap`, nine pins on a full rack count as a strike.
"""

from typing import Any

from . import _native

__all__ = ["odds", "score", "sheet"]


def score(game: str, *, no_tap: bool = False) -> int:
    """The total of a complete game.

    >>> score("X 7/ 9- X -8 8/ -6 X X X81")
    167
    """
    return _native.bowling_score(game, no_tap)


def sheet(game: str, *, no_tap: bool = False) -> dict[str, Any]:
    """The marks and the running totals of a game, which may be unfinished, as in `golpe bowl sheet --json`."""
    return _native.bowling_sheet(game, no_tap)


def odds(game: str, *, average: int = 150, no_tap: bool = False) -> dict[int, float]:
    """The chance of each final score, for a bowler of this average who has bowled the game so far."""
    return dict(_native.bowling_odds(game, average, no_tap))
