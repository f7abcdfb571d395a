"""Trains a small policy against the `random` bot, with numpy alone.

One network scores each action from a few features of its own, and the policy is the softmax of the scores. It starts
knowing nothing, and learns by REINFORCE from wins and losses alone.
"""

import time

import numpy as np
from numpy.typing import NDArray

import golpe.envs
from golpe.envs import ACTIONS, FEATURES

Floats = NDArray[np.float32]

BATTLES = 512
STEPS_PER_UPDATE = 64
HIDDEN = 16
DISCOUNT = 0.97
LEARNING_RATE = 0.05
GOAL = 0.9
MOST_SECONDS = 100

MOVE = ["power", "accuracy", "effectiveness", "has_stab", "is_physical", "is_special"]
MEMBER = ["hp", "weakness"]
KINDS = ["move", "tera", "switch"]
INPUTS = len(MOVE) + len(MEMBER) + len(KINDS)


def wiring() -> tuple[NDArray[np.intp], Floats, Floats]:
    """For each action and input: the feature that it reads, whether it reads one, and what is added."""
    source = np.zeros((len(ACTIONS), INPUTS), np.intp)
    reads = np.zeros((len(ACTIONS), INPUTS), np.float32)
    constant = np.zeros((len(ACTIONS), INPUTS), np.float32)
    for action, name in enumerate(ACTIONS):
        kind, _, index = name.partition(".")
        if kind not in KINDS:
            continue
        prefix, parts, first = ("own.member", MEMBER, len(MOVE)) if kind == "switch" else ("move", MOVE, 0)
        source[action, first : first + len(parts)] = [FEATURES.index(f"{prefix}.{index}.{part}") for part in parts]
        reads[action, first : first + len(parts)] = 1
        constant[action, INPUTS - len(KINDS) + KINDS.index(kind)] = 1
    return source, reads, constant


class Policy:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.source, self.reads, self.constant = wiring()
        self.weights = [rng.normal(0, 0.5, (INPUTS, HIDDEN)).astype(np.float32), np.zeros(HIDDEN, np.float32)]
        self.mean_squares = [np.zeros_like(weights) for weights in self.weights]

    def act(self, observation: dict[str, Floats]) -> tuple[NDArray[np.intp], list[Floats]]:
        """An action for each battle, and the gradient of its log-probability."""
        inputs = observation["observation"][:, self.source] * self.reads + self.constant
        hidden = np.tanh(inputs @ self.weights[0])
        scores = np.where(observation["action_mask"], hidden @ self.weights[1], -np.inf)
        actions = (scores + self.rng.gumbel(size=scores.shape)).argmax(axis=1)

        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        by_score = -chances / chances.sum(axis=1, keepdims=True)
        by_score[np.arange(len(actions)), actions] += 1
        by_hidden = by_score[:, :, None] * self.weights[1] * (1 - hidden**2)
        return actions, [inputs.transpose(0, 2, 1) @ by_hidden, (by_score[:, :, None] * hidden).sum(axis=1)]

    def learn(self, gradients: list[list[Floats]], advantages: Floats) -> None:
        """Takes a step of RMSProp."""
        for layer, (weights, mean_square) in enumerate(zip(self.weights, self.mean_squares, strict=True)):
            gradient = np.tensordot(advantages, np.array([step[layer] for step in gradients]), axes=2)
            mean_square += 0.3 * (gradient**2 - mean_square)
            weights += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-6)


def win_rate(policy: Policy, battles: int = 2000) -> float:
    """The share that it wins of battles on which it has not trained."""
    env = golpe.envs.vector_env(battles, "random")
    observation, _ = env.reset(seed=1_000_000)
    playing, wins = np.ones(battles, np.bool_), 0
    while playing.any():
        observation, rewards, terminated, truncated, _ = env.step(policy.act(observation)[0])
        wins += int((playing & (rewards > 0)).sum())
        playing &= ~(terminated | truncated)
    return wins / battles


def train() -> Policy:
    env = golpe.envs.vector_env(BATTLES, "random")
    policy = Policy(np.random.default_rng(0))
    observation, _ = env.reset(seed=0)
    began, recent = time.monotonic(), 0.0
    while recent < GOAL and time.monotonic() - began < MOST_SECONDS:
        gradients, rewards, endings = [], [], []
        for _ in range(STEPS_PER_UPDATE):
            actions, gradient = policy.act(observation)
            observation, reward, terminated, truncated, _ = env.step(actions)
            gradients.append(gradient)
            rewards.append(reward)
            endings.append(terminated | truncated)

        returns = np.array(rewards)
        for step in reversed(range(STEPS_PER_UPDATE - 1)):
            returns[step] += DISCOUNT * returns[step + 1] * ~endings[step]
        policy.learn(gradients, returns - returns.mean(axis=1, keepdims=True))
        recent = float((np.array(rewards) > 0).sum() / np.sum(endings))
        print(f"{time.monotonic() - began:5.1f} s: it wins {recent:.0%}")
    return policy


if __name__ == "__main__":
    print(f"It beats random in {win_rate(train()):.1%} of 2,000 new battles.")
