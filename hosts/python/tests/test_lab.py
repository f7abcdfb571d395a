import os
import signal
import threading
from pathlib import Path

import pandas as pd
import pytest

import golpe

CLASSIC = golpe.Pack("classic")
STARTER = Path(__file__).parents[3] / "crates/golpe-packs/packs/starter"


def test_reports_go_into_pandas(gen9):
    creatures = pd.DataFrame(golpe.lab.roster(CLASSIC)["creatures"])
    assert sorted(creatures["name"]) == ["Fuecoco", "Mudkip", "Rowlet"]
    assert creatures["win_rate"].mean() == pytest.approx(0.5)
    assert len(pd.DataFrame(golpe.lab.chart(gen9)["details"])) == 18
    assert not pd.DataFrame(golpe.lab.diff(CLASSIC, CLASSIC)["creatures"])["real"].any()


def test_every_study_answers():
    pack = golpe.Pack(STARTER)
    names = [row["name"] for row in pack.creatures()]
    assert len(golpe.lab.teams(pack, battles=200, games=2)["creatures"]) == len(names)
    assert golpe.lab.worth(pack, "move", pack.moves()[0]["name"], battles=200)["creatures"]
    assert [row["level"] for row in golpe.lab.compare(pack, names[:2], levels=[10], games=2)["levels"]] == [10]
    assert golpe.lab.tune(pack, targets={names[0]: (0, 100)})["met"]


@pytest.mark.parametrize(
    "option",
    [
        {"games": 0},
        {"level": 0},
        {"level": 101},
        {"precision": -1},
        {"moves": "few"},
        {"threads": 0},
        {"types": ["Cheese"]},
        {"types": "Fire"},
    ],
)
def test_a_wrong_option_is_refused(option, refusal):
    assert refusal(golpe.lab.roster, golpe.Pack(STARTER), **option).code != "job_lost"


def test_an_unknown_option_is_refused():
    with pytest.raises(TypeError, match="'gmes'"):
        golpe.lab.roster(CLASSIC, gmes=2)


@pytest.mark.parametrize("work", ["roster", "simulate", "solve"])
def test_long_work_lets_other_threads_run_and_stops_on_ctrl_c(gen9, samples, work):
    battle = golpe.Battle(samples[0], samples[1])
    endless = {
        "roster": lambda: golpe.lab.roster(gen9, games=1_000_000),
        "simulate": lambda: golpe.simulate(battle, games=10**12),
        "solve": lambda: golpe.solve(battle, seconds=10**6, megabytes=4000),
    }
    # The timer's thread can send the signal only if the GIL is free.
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless[work]()
