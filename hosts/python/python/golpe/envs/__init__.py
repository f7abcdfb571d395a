"""Environments for learning: PettingZoo's parallel one, and Gymnasium's single and vector ones.

An observation is a dict. Its `observation` has a float from -1 to 1 for each name in `FEATURES`, and its `action_mask`
has a 1 for each of `ACTIONS` that is legal. Both are the same for every pack, and stay so while `VERSION` does. The
reward is 1 for a win, -1 for a loss, and otherwise 0. Every environment takes the `Options`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import gymnasium

from ._parallel import ParallelBattleEnv
from ._seats import ACTIONS, FEATURES, ID_SCALE, VERSION, Options
from ._single import BattleEnv
from ._vector import VectorBattleEnv

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "ACTIONS",
    "FEATURES",
    "ID_SCALE",
    "VERSION",
    "BattleEnv",
    "Options",
    "ParallelBattleEnv",
    "VectorBattleEnv",
    "parallel_env",
    "single_env",
    "vector_env",
]


def parallel_env(**options: Unpack[Options]) -> ParallelBattleEnv:
    """A PettingZoo environment of one battle, whose agents are `"a"` and `"b"`."""
    return ParallelBattleEnv(**options)


def single_env(foe: str = "random", **options: Unpack[Options]) -> BattleEnv:
    """A Gymnasium environment of one battle against a bot."""
    return BattleEnv(foe, **options)


def vector_env(num_envs: int, foe: str = "random", **options: Unpack[Options]) -> VectorBattleEnv:
    """A Gymnasium vector environment, which is by far the quickest.

    `foe` is a bot's name, or `"self"`. In self-play, environments `2 * i` and `2 * i + 1` are the two sides of a battle.
    """
    return VectorBattleEnv(num_envs, foe, **options)


gymnasium.register(
    f"golpe/Battle-v{VERSION}", entry_point="golpe.envs:BattleEnv", vector_entry_point="golpe.envs:VectorBattleEnv"
)
