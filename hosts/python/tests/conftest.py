import pytest

import golpe


@pytest.fixture(scope="session")
def gen9():
    return golpe.Pack("gen9")


@pytest.fixture(scope="session")
def samples(gen9):
    return gen9.sample_teams(20)


@pytest.fixture
def refusal():
    """Calls something, and gives the GolpeError that it raises."""

    def refuse(call, *arguments, **options):
        with pytest.raises(golpe.GolpeError) as caught:
            call(*arguments, **options)
        return caught.value

    return refuse
