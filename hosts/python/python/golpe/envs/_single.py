"""One battle against a bot, for Gymnasium."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from .._errors import GolpeError
from .._native import Battle
from ._seats import Observation, Options, Seats, action_space, observation_space

if TYPE_CHECKING:
    from typing_extensions import Unpack


class BattleEnv(gymnasium.Env[Observation, int]):
    """Side A of one battle against a bot. `info["illegal_action"]` is true when an action has forfeited it."""

    def __init__(self, foe: str = "random", *, render_mode: None = None, **options: Unpack[Options]) -> None:
        self._seats = Seats(1, foe, options)
        self._is_playing = False
        self.render_mode = render_mode
        self.observation_space = observation_space()
        self.action_space = action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a battle. A seed settles its teams and its luck, and those of the battles after it."""
        super().reset(seed=seed)
        self._seats.batch.restart(0, seed)
        self._is_playing = True
        return self._seats.observe().of_seat(0), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action, and the bot's, until side A is asked again."""
        if not self._is_playing:
            raise GolpeError("battle_over", "no battle is being played; call reset()")
        step, forfeited = self._seats.step([action])
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        self._is_playing = not (terminated or truncated)
        info = {"illegal_action": True} if forfeited else {}
        return step.of_seat(0), float(step.reward[0]), terminated, truncated, info

    def battle(self) -> Battle:
        """A copy of the battle as it stands, without its past events. Its `view("a")` is what the agent may know."""
        return self._seats.batch.battle(0)
