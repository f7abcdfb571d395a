"""An exact, fast engine for creature battles, with bots, a solver and environments for learning.

>>> import golpe
>>> pack = golpe.Pack("gen9")
>>> battle = golpe.Battle(golpe.Team(pack, "Garchomp"), golpe.Team(pack, "Heatran"), seed=1)
>>> battle.play("Earthquake", battle.choices("b")[0])
>>> battle.winner
'a'

`golpe.envs` has the environments, and `golpe.lab` the balance reports. `golpe.bowling` and `golpe.shadow` are
Golpe's other two games.
"""

import importlib
from typing import TYPE_CHECKING

from . import bowling, lab, shadow
from ._errors import GolpeError, GolpeWarning
from ._native import VERSION, Battle, Bot, Pack, Team, View, check_pack, damage, simulate, solve

if TYPE_CHECKING:
    from . import envs
else:

    def __getattr__(name: str) -> object:
        # Gymnasium and PettingZoo take longer to import than all the rest, so they wait until they are needed.
        if name == "envs":
            return importlib.import_module(".envs", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__version__: str = VERSION
__all__ = [
    "Battle",
    "Bot",
    "GolpeError",
    "GolpeWarning",
    "Pack",
    "Team",
    "View",
    "bowling",
    "check_pack",
    "damage",
    "envs",
    "lab",
    "shadow",
    "simulate",
    "solve",
]
del VERSION
