"""The balance lab.

Each report is a dict of plain values, as its command gives it with `--json`. Its lists of records go straight into
pandas, as in `pandas.DataFrame(golpe.lab.roster(pack)["creatures"])`. Each takes the options of `Field`, runs on every
core, and stops on Ctrl+C.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from ._native import Pack, Study

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Field", "chart", "compare", "diff", "journey", "roster", "teams", "tune", "worth"]


class Field(TypedDict, total=False):
    """Who plays, and how. Each option is the flag of that name, but `sets` and `overrides` are pastes, not files."""

    level: int
    games: int
    precision: float
    seed: int
    focus: Sequence[str]
    base: Pack
    types: Sequence[str]
    abilities: Sequence[str]
    tags: Sequence[str]
    without_tags: Sequence[str]
    fully_evolved: bool
    min_total: int
    max_total: int
    moves: Literal["usual", "level", "all"]
    items: bool
    sets: str
    overrides: str
    team_size: int
    battles: int
    threads: int


def _study(pack: Pack, field: Field, *, teams: bool = False, seconds: float | None = None) -> Study:
    for name in field:
        if name not in Field.__annotations__:
            raise TypeError(f"there is no option {name!r}; the options are {', '.join(Field.__annotations__)}")
    return Study(pack, teams=teams, seconds=seconds, **field)


def chart(pack: Pack) -> dict[str, Any]:
    """Weighs a type chart. `details` has a record for each type."""
    return Study(pack).chart()


def roster(pack: Pack, **field: Unpack[Field]) -> dict[str, Any]:
    """Plays every creature against every other, one on one. `creatures` has a record for each."""
    return _study(pack, field).roster()


def teams(pack: Pack, **field: Unpack[Field]) -> dict[str, Any]:
    """Ranks creatures by what each adds to a team. `creatures` has a record for each."""
    return _study(pack, field, teams=True).roster()


def diff(old: Pack, new: Pack, *, teams: bool = False, **field: Unpack[Field]) -> dict[str, Any]:
    """Tells what an edit changed, apart from noise. `creatures` has a record for each."""
    return _study(old, field, teams=teams).diff(_study(new, field, teams=teams))


def worth(
    pack: Pack, kind: Literal["move", "ability", "item", "type"], name: str, **field: Unpack[Field]
) -> dict[str, Any]:
    """Tells whether a move, an ability, an item or a type is too good. `creatures` has a record for each holder."""
    return _study(pack, field, teams=True).worth(kind, name)


def compare(
    pack: Pack, names: Sequence[str], *, levels: Sequence[int] = (5, 20, 36, 50), **field: Unpack[Field]
) -> dict[str, Any]:
    """Compares a few creatures at several levels, each as it would have evolved. `levels` has a record for each."""
    return _study(pack, field).compare(names, levels)


def tune(
    pack: Pack,
    *,
    even: Sequence[str] = (),
    within: float = 5,
    targets: Mapping[str, tuple[float, float]] | None = None,
    everyone: tuple[float, float] | None = None,
    change: Sequence[Literal["stats", "moves", "learnsets", "chart", "level"]] = (),
    keep_total: bool = False,
    lock: Sequence[str] = (),
    limit: float | None = None,
    max_edits: int | None = None,
    teams: bool = False,
    seconds: float | None = None,
    **field: Unpack[Field],
) -> dict[str, Any]:
    """Finds the smallest edits that meet the goals, and changes no file. `edits` has a record for each.

    Rates are in points out of 100: the creatures in `even` are `within` so many of each other, each of `targets` is in
    its band, such as `{"Newt": (45, 55)}`, and all are in the band `everyone`. After `seconds` it gives its best so far.
    """
    wishes = {
        "even": even,
        "within": within,
        "targets": list((targets or {}).items()),
        "everyone": everyone,
        "change": change,
        "keep_total": keep_total,
        "lock": lock,
        "limit": limit,
        "max_edits": max_edits,
    }
    return _study(pack, field, teams=teams, seconds=seconds).tune(wishes)


def journey(
    pack: Pack, route: str | PathLike[str], *, heals: Sequence[str] = (), **field: Unpack[Field]
) -> dict[str, Any]:
    """The difficulty curve of the fights in a route's file. `stages` has a record for each.

    Each of `heals` says what an item in a trainer's bag restores, as `"Tonic=50"` or `"Tonic=25%"`.
    """
    return _study(pack, field).journey(route, heals)
