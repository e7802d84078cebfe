"""What a lean scoring's random share says of the runs that had only their first vote."""

from dataclasses import dataclass
from functools import lru_cache

import polars as pl

from ...archive.store import among
from ...stats.rates import clopper_pearson
from ..scored import Scored
from . import screening, second_step
from .second_step import SecondStep


@dataclass(frozen=True)
class Misses:
    second_step: SecondStep  # in the whole study
    checked: int  # runs with a confident first no that were drawn, and that the second step decided
    missed: int  # those of them that the second step labelled yes
    undecided: int  # drawn too, but the second step is still to come or said neither yes nor no
    shown: float  # at the least, this share of what a second step on every run would find has been found


def misses(scope: Scored, runs: pl.DataFrame) -> Misses | None:
    """In the whole study, or in these runs if that is worse. None unless the scoring is lean."""
    if (study := _first_and_last(scope)) is None:
        return None
    steps = SecondStep.of(study.drop_nulls("reason"))
    found = (_among(each, steps) for each in (study, study.filter(among("run", runs["id"]))))
    return min(found, key=lambda each: each.shown)


def _among(runs: pl.DataFrame, steps: SecondStep) -> Misses:
    """The unchecked runs are taken to hide misses at the upper limit of their rate among the drawn.

    A drawn run that is undecided counts as a miss, so stopping early never helps a claim of absence.
    """
    drawn = runs.filter(reason="random", first="no")
    missed, cleared = (drawn.filter(last=verdict).height for verdict in ("yes", "no"))
    undecided, shown = drawn.height - missed - cleared, 1.0
    if missed or undecided:
        unchecked = runs.filter(pl.col("reason").is_null(), last="no").height
        found = runs.filter(last="yes").height + undecided
        hidden = unchecked * clopper_pearson(missed + undecided, drawn.height)[1]
        shown = float(found / (found + hidden))
    return Misses(steps, missed + cleared, missed, undecided, shown)


@lru_cache(maxsize=4)  # an audit asks once for each of its groups
def _first_and_last(scope: Scored) -> pl.DataFrame | None:
    """Of each study run that has a first vote. One that needed no second step has no `reason`."""
    if not (screened := screening(scope.scoring)):
        return None
    votes = scope.votes(scope.runs.filter(role="study"), scope.scoring.votes, ["outcome", "confidence"])
    alone = votes.filter(pl.col("seats") > 1, vote=1).select("run", first="outcome", last="outcome")
    return pl.concat([second_step.by_run(votes, screened), alone], how="diagonal")
