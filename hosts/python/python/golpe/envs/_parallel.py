"""Both sides of one battle, for PettingZoo."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from gymnasium import spaces
from pettingzoo import ParallelEnv

from .._errors import GolpeError
from .._native import Battle
from ._seats import VERSION, Observation, Options, Seats, action_space, observation_space

if TYPE_CHECKING:
    from typing_extensions import Unpack

_AGENTS = ("a", "b")
_Value = TypeVar("_Value")
_Infos = dict[str, dict[str, Any]]


def _by_agent(values: list[_Value]) -> dict[str, _Value]:
    return dict(zip(_AGENTS, values, strict=True))


class ParallelBattleEnv(ParallelEnv[str, Observation, int]):
    """One battle, whose agents are `"a"` and `"b"`.

    Both act at every step. One that is not asked, as when only the other has a creature to replace, has only `pass`.
    """

    def __init__(self, *, render_mode: None = None, **options: Unpack[Options]) -> None:
        self._seats = Seats(1, None, options)
        self.metadata = {"name": f"golpe_battle_v{VERSION}", "render_modes": [], "is_parallelizable": True}
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.agents = []
        self.observation_spaces = {agent: observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: action_space() for agent in _AGENTS}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], _Infos]:
        """Starts a battle. A seed settles its teams and its luck, and those of the battles after it."""
        self._seats.batch.restart(0, seed)
        self.agents = list(_AGENTS)
        step = self._seats.observe()
        return _by_agent([step.of_seat(0), step.of_seat(1)]), _by_agent([{}, {}])

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Plays both agents' actions. An agent's `info["illegal_action"]` is true when it has forfeited the battle."""
        if not self.agents:
            raise GolpeError("battle_over", "no battle is being played; call reset()")
        if set(actions) != set(_AGENTS):
            raise GolpeError(
                "choice_missing", f"a step takes an action for 'a' and one for 'b', not for {list(actions)}"
            )
        step, forfeited = self._seats.step([actions[agent] for agent in _AGENTS])
        if step.terminated[0] or step.truncated[0]:
            self.agents = []
        return (
            _by_agent([step.of_seat(0), step.of_seat(1)]),
            _by_agent(step.reward.tolist()),
            _by_agent(step.terminated.tolist()),
            _by_agent(step.truncated.tolist()),
            _by_agent([{"illegal_action": True} if seat in forfeited else {} for seat in range(2)]),
        )

    def battle(self) -> Battle:
        """A copy of the battle as it stands, without its past events. An agent may know only its own `view`."""
        return self._seats.batch.battle(0)
