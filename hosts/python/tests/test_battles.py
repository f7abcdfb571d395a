import copy
import pickle

import pytest

import golpe


def duel(pack, a, b, **options):
    return golpe.Battle(*(golpe.Team(pack, text, any_move=True) for text in (a, b)), seed=1, **options)


def play(battle, steps):
    bot = golpe.Bot("random", seed=5)
    for _ in range(steps):
        if not battle.is_over:
            battle.play(*(bot.choose(battle.view(side)) if battle.choices(side) else None for side in "ab"))
    return battle


@pytest.mark.parametrize("secrets", [False, True])
def test_every_kind_of_copy_goes_on_alike_and_apart(samples, secrets):
    battle = play(golpe.Battle(samples[0], samples[1], seed=3, secrets=secrets), 5)
    view, seen = battle.view("a"), len(battle.view("a").events())
    copies = [battle.copy(), copy.deepcopy(battle), pickle.loads(pickle.dumps(battle))]
    play(battle, 1000)
    assert battle.winner in ("a", "b")
    assert len(view.events()) == seen
    for other in copies:
        assert not other.is_over
        assert play(other, 1000).events() == battle.events()
        assert other.view("b").position() == battle.view("b").position()
    assert battle.view(battle.winner).position()["result"] == "win"


def test_a_refused_choice_changes_nothing(gen9, refusal):
    battle = duel(gen9, "Mew\n- Splash", "Mew\n- Tackle")
    assert refusal(battle.play, "Splash", "Surf").code == "move_not_known"
    assert refusal(battle.play, "Splash").code == "choice_missing"
    assert refusal(battle.choices, "c").code == "usage"
    assert refusal(battle.choose, "a", 99).code == "usage"
    assert battle.choices("a") == ["Splash", "tera Splash"]
    battle.choose("a", 0)
    assert refusal(golpe.Bot("greedy").choose, battle.view("a")).code == "not_asked"
    battle.choose("b", "tackle")
    assert [event["move"] for event in battle.events() if event["kind"] == "used"] in (
        ["Splash", "Tackle"],
        ["Tackle", "Splash"],
    )
    assert refusal(golpe.Battle.restore, "{}").code == "damaged_save"


def test_outcomes_are_exact(gen9):
    battle = duel(gen9, "Mew\n- Fissure", "Snorlax\n- Splash")
    chances = {outcome.winner: chance for outcome, chance in battle.outcomes("Fissure", "Splash")}
    assert chances == pytest.approx({"a": 0.3, None: 0.7})
    assert battle.turn == 0


def test_a_view_with_secrets_has_only_what_was_shown(gen9):
    foe = "Zoroark @ Life Orb\nAbility: Illusion\n- Nasty Plot\n- Night Daze\n\nMachamp\n- Splash"
    battle = duel(gen9, "Mew\n- Splash", foe, secrets=True)
    battle.play("Splash", "Nasty Plot")
    view = battle.view("a")
    opponent = view.position()["opponent"]
    assert [opponent[key] for key in ("name", "moves", "item", "max_hp", "unseen")] == [
        "Machamp",
        ["Nasty Plot"],
        None,
        100,
        1,
    ]
    assert view.health("b") == [1, 1]
    assert "Zoroark" not in str([view.position(), view.events(), view.sample(0).save()])
    solution = golpe.solve(view, seconds=0.1)
    assert (solution["exact"], solution["low"], solution["high"], solution["b"]) == (False, 0, 1, {})


def test_damage_simulation_and_the_solver(gen9, samples):
    assert golpe.damage(golpe.Pack("classic"), "Fuecoco", "Ember", "Rowlet")["rolls"] == [120]
    dry, wet = (
        golpe.damage(gen9, "Pelipper", "Surf", "Mew", weather=weather)["rolls"][0] for weather in (None, "rain")
    )
    assert wet > 1.4 * dry

    battle = golpe.Battle(samples[2], samples[3], seed=0)
    one, two = (golpe.simulate(battle, "tactician", "random", games=50, seed=1, threads=count) for count in (1, 2))
    assert one == two and one["a_wins"] >= 45

    solution = golpe.solve(duel(gen9, "Mew\n- Fissure", "Snorlax\n- Sheer Cold\n- Splash"))
    # Mew is the faster, and hits 30% of the time; Sheer Cold hits 20% for a user that is not Ice.
    assert solution["exact"] and solution["low"] == pytest.approx(0.3 / (1 - 0.7 * 0.8), abs=0.01)


def test_the_other_two_games(refusal):
    assert golpe.bowling.score("X" * 12) == golpe.bowling.score("9" * 12, no_tap=True) == 300
    assert golpe.bowling.sheet("X 7/ 9-")["frames"][:3] == [20, 39, 48]
    assert sum(golpe.bowling.odds("X" * 9, average=200).values()) == pytest.approx(1)
    assert "frame 2" in str(refusal(golpe.bowling.score, "X 78"))

    fight = golpe.shadow.Fight("hard", seed=1)
    assert sum(fight.coach()["belief"].values()) == pytest.approx(1)
    twin = pickle.loads(pickle.dumps(fight))
    while not fight.is_over:
        fight.play("attack")
        twin.play("attack")
    assert fight.position() == twin.position() and fight.position()["result"]
