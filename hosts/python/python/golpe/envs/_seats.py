"""What the three environments share: their options, their spaces, and the engine's batch behind them."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from .._errors import GolpeError, GolpeWarning
from .._native import Batch, Pack, Team

VERSION = Batch.VERSION
"""The version of `FEATURES` and `ACTIONS`."""
FEATURES = tuple(Batch.feature_names())
"""The name of each feature, such as `move.0.power` and `foe.active.hp`."""
ACTIONS = tuple(Batch.action_names())
"""The name of each action, such as `move.0` and `switch.5`. A side that is not asked has only `pass`."""
ID_SCALE = Batch.ID_SCALE
"""A feature that is an id, times this, is the `id` of a record of the pack. It is 0 for none, and for a secret."""

Observation = dict[str, NDArray[Any]]

_TURN_LIMIT = 1000
_EFFORT = 1000


class Options(TypedDict, total=False):
    """What is played, and how."""

    pack: Pack
    """The pack whose sample teams are played. By default it is `gen9`, under the full rules."""
    teams: Sequence[Team]
    """The teams that each battle draws from, in place of the samples."""
    foe_teams: Sequence[Team]
    """Those that side B draws from, if they are others."""
    secrets: bool
    """Whether each side, a bot too, sees only what the other has shown. By default it does."""
    turn_limit: int
    """The turns after which a battle is truncated. The default, 1,000, is the most."""
    effort: int
    """The turns that the `search` bot simulates for each choice. The default is 1,000."""
    on_illegal: Literal["forfeit", "raise"]
    """What an action that its mask forbids does. By default it loses the battle, with a warning."""


class Step(NamedTuple):
    """Where every seat stands, with a row for each."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]

    def of_all(self) -> Observation:
        return {"observation": self.observation, "action_mask": self.action_mask}

    def of_seat(self, seat: int) -> Observation:
        return {"observation": self.observation[seat], "action_mask": self.action_mask[seat]}


def observation_space() -> spaces.Space[Any]:
    features = spaces.Box(-1, 1, (len(FEATURES),), np.float32)
    return spaces.Dict(observation=features, action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8))


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(ACTIONS))


@cache
def _gen9_samples() -> list[Team]:
    return Pack("gen9").sample_teams()


def _teams(options: Options) -> Sequence[Team]:
    if "teams" in options and "pack" in options:
        raise GolpeError("usage", "give a pack or teams, not both; teams have their own pack")
    if "teams" in options:
        return options["teams"]
    if "pack" in options:
        return options["pack"].sample_teams()
    return _gen9_samples()


class Seats:
    """The sides that the caller plays in so many battles: side A of each against a bot, or both with `foe=None`."""

    def __init__(self, battles: int, foe: str | None, options: Options) -> None:
        for name in options:
            if name not in Options.__annotations__:
                raise TypeError(f"there is no option {name!r}; the options are {', '.join(Options.__annotations__)}")
        on_illegal = options.get("on_illegal", "forfeit")
        if on_illegal not in ("forfeit", "raise"):
            raise GolpeError("usage", f"on_illegal is 'forfeit' or 'raise', not {on_illegal!r}")
        teams = _teams(options)
        self.battles = battles
        self.batch = Batch(
            teams,
            options.get("foe_teams", teams),
            battles,
            foe=foe,
            effort=options.get("effort", _EFFORT),
            secrets=options.get("secrets", True),
            turn_limit=options.get("turn_limit", _TURN_LIMIT),
            forfeits=on_illegal == "forfeit",
        )
        self.count = self.batch.seats
        self._has_warned = False

    def _blank(self) -> Step:
        """New arrays for each step, so that a caller may keep those of the last."""
        return Step(
            np.empty((self.count, len(FEATURES)), np.float32),
            np.empty((self.count, len(ACTIONS)), np.int8),
            np.empty(self.count, np.float32),
            np.zeros(self.count, np.bool_),
            np.zeros(self.count, np.bool_),
        )

    def observe(self) -> Step:
        step = self._blank()
        self.batch.observe(step)
        return step

    def step(self, actions: ArrayLike) -> tuple[Step, list[int]]:
        """Plays an action for each seat. It also gives the seats whose action was illegal."""
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu" or numbers.shape != (self.count,):
            wanted = f"{self.count} whole numbers" if self.count > 1 else "a whole number"
            raise GolpeError("usage", f"a step takes {wanted}, not {numbers.dtype} in the shape {numbers.shape}")
        step = self._blank()
        forfeited = self.batch.step(numbers.astype(np.int64, copy=False), step)
        if forfeited and not self._has_warned:
            self._has_warned = True
            text = "an action that its action_mask forbids has lost its battle; on_illegal='raise' refuses one instead"
            warnings.warn(text, GolpeWarning, stacklevel=3)
        return step, forfeited
