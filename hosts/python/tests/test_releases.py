"""What was written against a release, or pickled by it, keeps working."""

import inspect
import json
import pickle
import pkgutil
from pathlib import Path

import pytest

import golpe

RELEASES = sorted((Path(__file__).parent / "../../../crates/golpe/tests/data/releases").glob("*/python"))


def recorded(release):
    return json.loads((release / "api.json").read_text(encoding="utf-8"))


def test_this_version_has_its_fixtures():
    assert golpe.__version__ in [release.parent.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES)
def test_every_name_is_there_and_takes_what_it_took(release):
    for name, calls in recorded(release)["names"].items():
        public = pkgutil.resolve_name(name)
        for positional, keywords in calls:
            inspect.signature(public).bind(*range(positional), **dict.fromkeys(keywords))


@pytest.mark.parametrize("release", RELEASES)
def test_actions_and_features_keep_their_numbers(release):
    envs = recorded(release)["envs"]
    assert envs == {"version": golpe.envs.VERSION, "actions": [*golpe.envs.ACTIONS], "features": [*golpe.envs.FEATURES]}


@pytest.mark.parametrize("release", RELEASES)
def test_pickles_open_and_go_on(release):
    kept = pickle.loads((release / "objects.pickle").read_bytes())
    assert [member["name"] for member in kept["team"].members()] == ["Fuecoco", "Rowlet"]
    assert len(kept["pack"].creatures()) == 3
    assert kept["fight"].choices()[0] == "attack"
    battle = kept["battle"]
    battle.play("Earthquake", "Brave Bird")
    assert [battle.health(side) for side in "ab"] == kept["health_next"]
