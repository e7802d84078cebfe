"""What `rescore` and `controls` report."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

import polars as pl

from ..archive import canonical
from ..archive.records import Vote
from ..providers.spending import Spent
from .composed.second_step import SecondStep

Number = TypeVar("Number", int, float)
_AND = " and "  # between the request files of several file: judges


def _total(one: Number | None, other: Number | None) -> Number | None:
    return None if one is None or other is None else one + other


def _summed(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    counts = Counter(one)
    counts.update(other)
    return dict(counts)


@dataclass
class Tally:
    calls: int = 0
    reused: int = 0
    behind: int = 0  # replies that the votes rest on, stored or new
    failed: int = 0
    votes: int = 0  # cast or failed
    invalid: int = 0
    unavailable: int = 0
    errors: dict[str, int] = field(default_factory=dict)

    def add(self, vote: Vote) -> None:
        self.votes += 1
        self.behind += len(vote.replies)
        self.invalid += vote.outcome == "invalid"
        self.unavailable += vote.outcome == "unavailable"
        if vote.outcome == "error":
            problem = canonical.parse(vote.detail)["problem"]
            self.failed += 1
            self.errors[problem] = self.errors.get(problem, 0) + 1


@dataclass(kw_only=True)
class Rescored(Spent):
    """`failed` and `pending` count votes."""

    scoring: str
    reused: int = 0  # stored replies that stand behind the votes
    runs: int = 0
    votes: int = 0  # final ones, old and new
    invalid: int = 0  # among those
    unavailable: int = 0
    requests: str | None = None  # the file that a file: judge is to answer
    problems: list[str] = field(default_factory=list)  # in its reply files
    notes: list[str] = field(default_factory=list)
    second_step: SecondStep | None = None  # of a lean scoring
    lean_cost: float | None = None  # in a dry run of the default protocol: what --lean would cost
    too_long: int = 0  # runs that did not fit a judge, if a `window` would help
    window: int | None = None  # with which they would be read in parts

    def add(self, step: "Rescored") -> None:
        """Count in one step of a composed scoring."""
        if self.cost_high is not None or step.cost_high is not None:
            self.cost_high = _total(self.cost_high or self.cost, step.cost_high or step.cost)
        self.cost = _total(self.cost, step.cost)
        if step.calls:  # it is a guess if it is for any judge
            self.measured = min(self.measured, step.measured) if self.calls else step.measured
        if step.tokens and not self.tokens:
            self.thinking_tokens, self.thinking_cost = step.thinking_tokens, step.thinking_cost
        elif step.tokens:
            self.thinking_tokens = _total(self.thinking_tokens, step.thinking_tokens)
            self.thinking_cost = _total(self.thinking_cost, step.thinking_cost)
        for name in (
            "calls",
            "failed",
            "pending",
            "cost_in_doubt",
            "reused",
            "votes",
            "invalid",
            "unavailable",
        ):
            setattr(self, name, getattr(self, name) + getattr(step, name))
        self.tokens, self.errors = _summed(self.tokens, step.tokens), _summed(self.errors, step.errors)
        self.too_long = max(self.too_long, step.too_long)
        self.window = min(filter(None, (self.window, step.window)), default=None)
        self.skipped = step.skipped | self.skipped
        self.stopped, self.fatal = self.stopped or step.stopped, self.fatal or step.fatal
        if step.requests and step.requests not in (self.requests or "").split(_AND):
            self.requests = _AND.join(filter(None, [self.requests, step.requests]))
        self.problems = list(dict.fromkeys(self.problems + step.problems))
        self.notes = list(dict.fromkeys(self.notes + step.notes))

    def take(self, tally: Tally, wanted: int, reused: int) -> None:
        self.reused += reused
        self.calls, self.failed, self.errors = tally.calls, tally.failed, tally.errors
        self.invalid += tally.invalid
        self.unavailable += tally.unavailable
        self.votes += tally.votes - tally.failed
        self.pending = wanted - tally.votes


@dataclass(kw_only=True)
class Planted(Rescored):
    """`runs` counts this sample's twins; `detection` covers all that the scoring has judged."""

    sources: int
    detection: pl.DataFrame
