"""Prints, as JSON, the steps that each way of playing at random makes in a CPU-second. `python.js` runs it.

Each argument is a position as poke-engine writes it.
"""

import json
import random
import sys
import time
from collections.abc import Callable

import numpy as np
import poke_engine

import golpe

ENVIRONMENTS = 1024


def speed(play: Callable[[], int], seconds: float = 2.0) -> float:
    """The best of three runs. `play` makes some steps, and says how many."""

    def run() -> float:
        began, steps = time.process_time(), 0
        while time.process_time() - began < seconds:
            steps += play()
        return steps / (time.process_time() - began)

    return max(run() for _ in range(3))


def vector(foe: str) -> Callable[[], int]:
    """Choosing the actions counts as part of a step."""
    env = golpe.envs.vector_env(ENVIRONMENTS, foe, on_illegal="raise")
    observation, _ = env.reset(seed=0)
    rng = np.random.default_rng(0)

    def play() -> int:
        nonlocal observation
        mask = observation["action_mask"]
        noise = rng.bit_generator.random_raw(mask.size // 8).view(np.uint8).reshape(mask.shape)
        observation, *_ = env.step((mask.view(np.uint8) * (noise | 1)).argmax(axis=1))
        return ENVIRONMENTS

    return play


def single() -> Callable[[], int]:
    teams = golpe.Pack("gen9").sample_teams()

    def play() -> int:
        battle = golpe.Battle(random.choice(teams), random.choice(teams))
        while not battle.is_over:
            battle.play(*(random.choice(battle.choices(side) or [None]) for side in "ab"))
        return battle.turn

    return play


def peer_choice(side: poke_engine.Side, foe: poke_engine.Side) -> str:
    """The binding does not list the legal choices, so these are only nearly so."""
    members = side.pokemon
    active = members[int(side.active_index)]
    switches = [member.id for index, member in enumerate(members) if member.hp > 0 and index != int(side.active_index)]
    if switches and (active.hp <= 0 or side.force_switch):
        return str(random.choice(switches))
    if foe.force_switch or foe.pokemon[int(foe.active_index)].hp <= 0:
        return "none"
    moves = [move.id for move in active.moves if move.pp > 0 and not move.disabled]
    return str(random.choice(moves + switches or ["none"]))


def peer(starts: list[str]) -> Callable[[], int]:
    states = [poke_engine.State.from_string(start) for start in starts]

    def play() -> int:
        state = random.choice(states)
        for step in range(1000):
            one, two = state.side_one, state.side_two
            if any(all(member.hp <= 0 for member in side.pokemon) for side in (one, two)):
                return step
            outcomes = poke_engine.generate_instructions(state, peer_choice(one, two), peer_choice(two, one))
            [drawn] = random.choices(outcomes, [outcome.percentage for outcome in outcomes])
            state = state.apply_instructions(drawn)
        return 1000

    return play


if __name__ == "__main__":
    speeds = {f"vector_env against {foe}": speed(vector(foe)) for foe in ("random", "self", "greedy", "tactician")}
    speeds["Battle.play, with events"] = speed(single())
    speeds["poke-engine's binding"] = speed(peer(sys.argv[1:]))
    print(json.dumps(speeds))
