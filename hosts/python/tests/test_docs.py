import doctest
import inspect
import runpy
from pathlib import Path

import pytest

import golpe

HERE = Path(__file__).parent
MODULES = [golpe, golpe.bowling, golpe.envs, golpe.lab, golpe.shadow]


def test_the_manual_is_true():
    # The end of a block of code must not be taken for output.
    text = (HERE / "../../../docs/python.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert results.attempted > 10 and not results.failed


@pytest.mark.parametrize("module", MODULES)
def test_everything_public_has_a_true_docstring(module):
    assert not doctest.testmod(module).failed
    for public in (getattr(module, name) for name in module.__all__):
        if inspect.isclass(public) and not issubclass(public, dict):
            members = [getattr(public, name) for name in vars(public) if not name.startswith("_")]
            assert all(member.__doc__ for member in [public, *members]), public
        elif callable(public):
            assert public.__doc__, public


def test_the_trained_policy_beats_random():
    example = runpy.run_path(str(HERE / "../examples/train.py"))
    assert example["win_rate"](example["train"](), battles=500) >= 0.8


def test_the_search_bot_is_thirty_lines_and_beats_random(samples):
    path = HERE / "../examples/search_bot.py"
    assert len(path.read_text().splitlines()) <= 30
    beats_random = runpy.run_path(str(path))["beats_random"]
    assert sum(beats_random(samples[game], samples[game + 10], game) for game in range(5)) >= 4
