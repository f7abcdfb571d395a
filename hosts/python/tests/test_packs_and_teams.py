import pickle
import shutil
from pathlib import Path

import pandas as pd
import pytest

import golpe

STARTER = Path(__file__).parents[3] / "crates/golpe-packs/packs/starter"


def test_the_bundled_packs_have_their_rules():
    packs = [golpe.Pack(), golpe.Pack("gen9", full=False), golpe.Pack("classic")]
    assert [pack.rules for pack in packs] == ["full", "core", "classic"]


def test_tables_go_into_pandas(gen9):
    moves = pd.DataFrame(gen9.moves()).set_index("name")
    assert moves.loc["Earthquake", ["type", "power", "category"]].tolist() == ["Ground", 100, "physical"]
    assert pd.DataFrame(gen9.creatures()).set_index("name").loc["Garchomp", "speed"] == 102
    assert {row["name"]: row for row in gen9.types()}["Fire"]["against"]["Grass"] == 2
    assert all(table[0]["id"] == 1 for table in [gen9.abilities(), gen9.items(), gen9.conditions()])


def test_a_pack_with_errors_names_each_and_can_be_read_without_them(tmp_path, refusal):
    folder = shutil.copytree(STARTER, tmp_path / "mine")
    lines = (folder / "creatures.csv").read_text().splitlines()
    name, _, *rest = lines[1].split(",")
    (folder / "creatures.csv").write_text("\n".join([*lines, ",".join([name + "2", "Cheese", *rest])]))

    error = refusal(golpe.Pack, folder)
    assert error.code == "pack_errors"
    assert "Cheese" in str(error) and "--skip-bad" not in str(error)
    assert error.faults[1]["line"] == len(lines) + 1
    assert any(problem["level"] == "error" for problem in golpe.check_pack(folder)["problems"])
    with pytest.warns(golpe.GolpeWarning, match="Cheese"):
        assert len(golpe.Pack(folder, skip_bad=True).creatures()) == len(lines) - 1
    assert refusal(golpe.Pack, tmp_path / "none").code == "no_pack"


def test_every_fault_of_a_team_has_its_code_and_line(gen9, refusal):
    error = refusal(golpe.Team, gen9, "Garchomp\n- Earthquak\n- Spore")
    assert [(fault["code"], fault["line"]) for fault in error.faults] == [("unknown_move", 2), ("cannot_learn", 3)]
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.code, str(copy)) == ("unknown_move", str(error))


def test_what_is_not_simulated_is_a_warning():
    with pytest.warns(golpe.GolpeWarning, match="Item"):
        golpe.Team(golpe.Pack("gen9", full=False), "Garchomp @ Choice Scarf\n- Earthquake")


def test_a_team_is_loaded_in_any_encoding_and_pickled(gen9, tmp_path):
    path = tmp_path / "team.txt"
    path.write_text("Flabébé @ Eviolite\r\nLevel: 5\r\n- Spore\r\n", encoding="utf-16")
    team = pickle.loads(pickle.dumps(golpe.Team.load(gen9, path, any_move=True)))
    [member] = team.members()
    assert (member["item"], member["level"], member["moves"]) == ("Eviolite", 5, ["Spore"])


def test_any_pack_has_sample_teams():
    teams = golpe.Pack(STARTER).sample_teams(3, size=2, seed=1)
    assert [len(team) for team in teams] == [2, 2, 2]
    assert [team.members() for team in pickle.loads(pickle.dumps(teams))] == [team.members() for team in teams]
