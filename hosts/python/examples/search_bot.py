"""A bot that tries each choice on guesses at the foe's secrets, and takes the one that wins the most games."""

import golpe


def choose(view: golpe.View, guesses: int = 4, games: int = 4) -> str:
    def wins(choice: str, seed: int) -> int:
        battle = view.sample(seed)
        if battle.choices(view.foe):
            battle.choose(view.foe, golpe.Bot("greedy").choose(battle.view(view.foe)))
        battle.choose(view.side, choice)
        return int(golpe.simulate(battle, games=games, seed=seed, threads=1)[f"{view.side}_wins"])

    return max(view.choices(), key=lambda choice: sum(wins(choice, seed) for seed in range(guesses)))


def beats_random(ours: golpe.Team, theirs: golpe.Team, seed: int) -> bool:
    battle = golpe.Battle(ours, theirs, seed=seed, secrets=True)
    players = {"a": choose, "b": golpe.Bot("random", seed=seed).choose}
    while not battle.is_over:
        battle.play(*(player(battle.view(side)) if battle.choices(side) else None for side, player in players.items()))
    return battle.winner == "a"


if __name__ == "__main__":
    teams = golpe.Pack("gen9").sample_teams(40)
    print(f"It won {sum(beats_random(teams[game], teams[game + 20], game) for game in range(20))} of 20 battles.")
