"""A dry run: it counts the calls that would be made if none had to be asked again."""

from collections import defaultdict

import polars as pl

from ...archive import canonical
from ...archive.records import Record, Vote
from ...archive.store import Draft, Store
from ...providers import prices
from ...providers.bills import Bill, total
from ...providers.calls import Answer, Request, Stopped, Tokens
from ...providers.guards.stored import Lengths
from ...providers.paid_job import paid_job
from ...providers.spending import CallOptions, Interrupted, Spent
from .. import plan
from ..judges import Judge
from ..results import Rescored
from ..rubrics import Rubric
from ..voting import Voter
from ..windowed import notes
from . import batch_steps
from .recorder import Recorder
from .screen import Screen
from .sources import Query

# The share of an earlier stage's output that the adjudication is shown. The rest is thinking.
_PASSED_ON = 0.5


def estimate(
    store: Store, judge: Judge, options: CallOptions, todo: pl.DataFrame, result: Rescored
) -> Rescored:
    """Replay what is stored and count what is not, writing nothing and calling nobody.

    A `Draft` is given the votes that need no call, as a later step may depend on them.
    """
    result.pending = todo.height
    model, rubric, scoring = judge.model, judge.rubric, judge.scoring
    if not (model and rubric):
        return result
    bill, uncached = (Bill(model, options.address(model.name), options.batch) for _ in range(2))
    lengths = Lengths(store, "judge", model, ["extract", "re_extract", "adjudicate", *notes.STAGES])
    skipped, free = defaultdict[str, set[str]](set), list[Record]()

    def note(record: Record) -> None:
        if isinstance(store, Draft):
            free.append(record)
        if isinstance(record, Vote) and record.outcome == "unavailable" and not record.replies:
            skipped[canonical.parse(record.detail)["problem"]].add(record.run)

    paid = batch_steps.waiting(store, scoring)
    source = _Counter(model.id, rubric, bill, uncached, lengths, paid, at_once=not options.batch)
    voter = Voter(judge, source, Recorder(note, []), Screen())
    try:
        with paid_job(store, "judge", [], CallOptions(concurrency=1), Spent()) as job:
            job.run(plan.jobs(store, scoring, todo), voter.cast, lambda: (0, todo.height, "votes"))
    except Interrupted:  # there is nothing to resume
        raise KeyboardInterrupt from None
    store.add(*free)
    result.calls, result.measured = source.calls, lengths.measured
    result.cost, result.tokens = total([bill])
    result.cost_high = uncached.cost if options.batch else None
    result.skipped = {cause: len(runs) for cause, runs in sorted(skipped.items())}
    result.reused += voter.tally.reused
    return result


class _Counter:
    """A source that answers nothing."""

    def __init__(
        self,
        model: str,
        rubric: Rubric,
        bill: Bill,
        uncached: Bill,
        lengths: Lengths,
        paid: set[str],
        at_once: bool,
    ) -> None:
        """`uncached` is billed as if no call found anything in the cache."""
        self.calls = 0
        self.at_once = at_once
        self._model, self._rubric = model, rubric
        self._bill, self._uncached = bill, uncached
        self._lengths = lengths
        self._paid = paid
        self._systems: set[str] = set()  # that the cache holds
        self._warm: str | None = None
        self._adjudicated: set[tuple[str, int]] = set()  # votes on runs that are read in parts

    async def answer(self, query: Query) -> Answer:
        request = query.request
        if query.key not in self._paid:
            self._count(request, query.stage, len(request.suffix.encode()))
        if query.then:
            passed_on = Tokens(input=round(self._lengths.expected(query.stage) * _PASSED_ON))
            for bill in (self._bill, self._uncached):
                bill.add(passed_on)
            if (vote := (query.transcript, query.vote)) not in self._adjudicated:
                self._adjudicated.add(vote)
                self._count(query.then, "adjudicate", len(query.then.suffix.encode()))
        elif query.stage != "adjudicate":
            record = self._lengths.expected("extract") * prices.BYTES_PER_TOKEN * _PASSED_ON
            self._count(request, "adjudicate", len(self._rubric.adjudicate.encode()) + record)
        raise Stopped

    def _count(self, request: Request, stage: str, suffix: float) -> None:
        system, both = request._replace(prefix="", suffix="").size(), request._replace(suffix="").size()
        marked = both if request.cached else system
        held = system if request.system in self._systems and prices.cacheable(system, self._model) else 0
        if request.cached:
            held, self._warm = both if request.prefix == self._warm else held, request.prefix
        self._systems.add(request.system)
        self.calls += 1
        fresh, output = both - marked + suffix, self._lengths.expected(stage)
        self._bill.add(prices.estimate(held, marked - held, fresh, output, self._model))
        self._uncached.add(prices.estimate(0, marked, fresh, output, self._model))
