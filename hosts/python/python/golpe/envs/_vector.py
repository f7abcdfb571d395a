"""Many battles at once, for Gymnasium."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .._errors import GolpeError
from .._native import Battle
from ._seats import Observation, Options, Seats, action_space, observation_space

if TYPE_CHECKING:
    from typing_extensions import Unpack


class VectorBattleEnv(VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """Many battles, stepped together in the engine.

    The step after a battle ends starts the next one, and takes no notice of its action. `info["illegal_action"]` marks
    the environments whose action has forfeited their battle.
    """

    def __init__(
        self, num_envs: int, foe: str = "random", *, render_mode: None = None, **options: Unpack[Options]
    ) -> None:
        is_self_play = foe == "self"
        if num_envs < 1 or (is_self_play and num_envs % 2):
            raise GolpeError("usage", f"num_envs must be 1 or more, and even in self-play, not {num_envs}")
        self._sides = 2 if is_self_play else 1
        self._seats = Seats(num_envs // self._sides, None if is_self_play else foe, options)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space = observation_space()
        self.single_action_space = action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every battle anew, or only those that `options["reset_mask"]` marks an environment of.

        Battle `i` gets the seed `seed + i`, or the one at `i` of a list.
        """
        battles = self._seats.battles
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * battles
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + battles)
        else:
            seeds = seed
        marked = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if len(seeds) != battles or marked.shape != (self.num_envs,):
            raise GolpeError("usage", f"a reset takes {battles} seeds, and a reset_mask of {self.num_envs}")
        for index in np.flatnonzero(marked.reshape(battles, self._sides).any(axis=1)).tolist():
            self._seats.batch.restart(index, seeds[index])
        return self._seats.observe().of_all(), {}

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Plays an action in each environment."""
        step, forfeited = self._seats.step(actions)
        info = {}
        if forfeited:
            marked = np.zeros(self.num_envs, np.bool_)
            marked[forfeited] = True
            info = {"illegal_action": marked, "_illegal_action": marked.copy()}
        return step.of_all(), step.reward, step.terminated, step.truncated, info

    def battle(self, env: int) -> Battle:
        """A copy of an environment's battle as it stands, without its past events."""
        return self._seats.batch.battle(env // self._sides)
