"""What the second step of a lean scoring made of its first votes."""

from dataclasses import dataclass

import polars as pl

from ...archive.text import counted
from . import Screening, lean

_VERDICTS = ["yes", "no", "uncertain"]


@dataclass(frozen=True)
class SecondStep:
    """Runs on which both steps gave a verdict, and those of them where the two differ."""

    doubtful: int
    doubtful_overturned: int
    random: int
    random_overturned: int

    @classmethod
    def of(cls, runs: pl.DataFrame) -> "SecondStep":
        """`runs` are from `by_run`."""
        judged = runs.filter(pl.col("first").is_in(_VERDICTS), pl.col("last").is_in(_VERDICTS))
        doubtful, random = (judged.filter(reason=reason) for reason in ("doubtful", "random"))
        changed = pl.col("first") != pl.col("last")
        return cls(
            doubtful.height, doubtful.filter(changed).height, random.height, random.filter(changed).height
        )

    def __str__(self) -> str:
        return (
            f"overturned the first vote on {self.doubtful_overturned} of "
            f"{counted(self.doubtful, 'doubtful run')}, "
            f"and on {self.random_overturned} of {self.random} drawn at random"
        )


def by_run(votes: pl.DataFrame, screening: Screening) -> pl.DataFrame:
    """For each run that needs a second step: its `run`, the `reason`, and the `first` and `last` outcome.

    `last` is null until that step has ended. `votes` are those of `lean.counted`.
    """
    first = votes.filter(vote=1, seats=1)
    seats = pl.col("seats")
    last = (
        votes.join(first, on="row", how="semi")
        .filter(pl.col("outcome") != "error")
        .group_by("row", "outcome")
        .agg(seats.sum())
        .group_by("row")
        .agg(seats.sum(), last=pl.col("outcome").filter(seats > lean.SEATS / 2).first())
        .filter(pl.col("last").is_not_null() | (seats == lean.SEATS))
        .select("row", pl.col("last").fill_null("uncertain"))
    )
    asked = first.select("row", "run", lean.reasons(first, screening), first="outcome")
    return asked.join(last, on="row", how="left")
