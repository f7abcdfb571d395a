import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import golpe
from golpe.envs import ACTIONS, FEATURES, ID_SCALE, parallel_env, single_env, vector_env

# The checkers sample actions without their masks.
unmasked = pytest.mark.filterwarnings("ignore:an action that its action_mask forbids")


def random_actions(observation, rng):
    mask = observation["action_mask"]
    return (mask * (1 + rng.random(mask.shape))).argmax(axis=-1)


def rollout(env, seed, steps=150):
    rng = np.random.default_rng(0)
    steps_taken = [env.reset(seed=seed)]
    for _ in range(steps):
        steps_taken.append(env.step(random_actions(steps_taken[-1][0], rng)))
    return steps_taken[1:]


@unmasked
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoo_accepts_the_parallel_environment():
    parallel_api_test(parallel_env(), num_cycles=1000)
    parallel_seed_test(parallel_env)
    api_test(parallel_to_aec(parallel_env()), num_cycles=300)


@unmasked
def test_gymnasium_accepts_the_single_environment():
    check_env(gymnasium.make("golpe/Battle-v1").unwrapped)


@pytest.mark.parametrize("foe", ["random", "greedy", "tactician", "search", "self"])
def test_a_seed_settles_a_vector_environment_which_resets_itself(foe):
    env = vector_env(4, foe, effort=20, on_illegal="raise")
    first, again, other = (rollout(env, seed) for seed in (1, 1, 9))
    assert gymnasium.utils.env_checker.data_equivalence(first, again, exact=True)
    assert not np.array_equal(first[0][0]["observation"], other[0][0]["observation"])
    assert all(step[0] in env.observation_space for step in first)

    ended = np.array([step[2] for step in first])
    turns = np.array([step[0]["observation"][:, FEATURES.index("turn")] for step in first])
    rewards = np.array([step[1] for step in first])
    assert ended.any(axis=0).all()
    assert (turns[1:][ended[:-1]] == 0).all()
    assert ((rewards != 0) == ended).all()
    if foe == "self":
        assert (rewards[:, 0::2] == -rewards[:, 1::2]).all()


def test_gymnasiums_own_wrappers_and_makers_work():
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec("golpe/Battle-v1", 3))
    assert any("episode" in step[4] for step in rollout(env, 0))
    ours, theirs = vector_env(2), gymnasium.vector.SyncVectorEnv([single_env] * 2)
    for one, two in zip(rollout(ours, 7), rollout(theirs, 7), strict=True):
        assert np.array_equal(one[0]["observation"], two[0]["observation"]) and np.array_equal(one[1], two[1])


@pytest.mark.parametrize("pack", [golpe.Pack("classic"), golpe.Pack("gen9", full=False)])
def test_any_pack_plays_and_the_turn_limit_truncates(pack):
    env = vector_env(2, "greedy", teams=pack.sample_teams(4), turn_limit=2)
    steps = rollout(env, 0, steps=6)
    assert np.array([step[3] for step in steps]).any(axis=0).all()
    assert not any(step[1].any() or step[2].any() for step in steps)


def test_secrets_are_kept_by_default(gen9, samples):
    def foes(**options):
        observation, _ = single_env(teams=samples[:1], **options).reset(seed=0)
        ids = [observation["observation"][FEATURES.index(f"foe.member.{index}.species_id")] for index in range(6)]
        return [gen9.creatures()[int(value * ID_SCALE) - 1]["name"] for value in ids if value]

    names = [member["name"] for member in samples[0].members()]
    assert (foes(), foes(secrets=False)) == (names[:1], names)


def test_an_environment_can_be_copied_and_searched_from():
    env = single_env()
    observation, _ = env.reset(seed=2)
    twin, battle = copy.deepcopy(env), env.battle()
    assert len(battle.choices("a")) == observation["action_mask"].sum()
    assert np.array_equal(env.step(0)[0]["observation"], twin.step(0)[0]["observation"])


def test_a_wrong_action_is_never_played_as_another(refusal):
    strict, struggle = vector_env(2, on_illegal="raise"), ACTIONS.index("struggle")
    strict.reset(seed=0)
    assert refusal(strict.step, [0, struggle]).code == "illegal_action"
    assert refusal(strict.step, [0, 25]).code == "no_such_action"
    for actions in ([0], [0, -1], [0, 256], [0.0, 1.0], [[0, 0]]):
        assert refusal(strict.step, actions).code == "usage"

    env = vector_env(2)
    env.reset(seed=0)
    with pytest.warns(golpe.GolpeWarning, match="forbids"):
        _, rewards, terminated, _, info = env.step([0, struggle])
    assert (rewards.tolist(), terminated.tolist(), info["illegal_action"].tolist()) == (
        [0, -1],
        [False, True],
        [False, True],
    )


def test_wrong_options_are_refused(refusal):
    assert refusal(vector_env, 3, "self").code == "usage"
    assert refusal(vector_env, 1, "clever").code == "usage"
    assert refusal(vector_env, 1, teams=[]).code == "no_teams"
    assert refusal(parallel_env, turn_limit=0).code == "bad_turn_limit"
    assert refusal(single_env().step, 0).code == "battle_over"
    with pytest.raises(TypeError, match="'secret'"):
        parallel_env(secret=False)
