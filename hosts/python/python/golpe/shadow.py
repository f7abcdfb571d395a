"""Shadow Fight, a duel against a hidden opponent."""

from ._native import Fight

__all__ = ["Fight"]
