"""One judge's pass over some runs: the whole of an ordinary scoring, or a step of a composed one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from ..archive import withdrawn
from ..archive.errors import InputError
from ..archive.importing import report_tools
from ..archive.records import Record
from ..archive.store import Store, among
from ..providers.spending import CallOptions
from . import plan, votes
from .judges import Judge
from .results import Rescored
from .windowed.advice import long_runs


@dataclass
class Scorer:
    store: Store
    everything: pl.DataFrame  # the runs to score, and the controls that a rubric may show
    retry_invalid: bool = False
    agreed: set[str] = field(default_factory=set)  # runs for which the user has agreed to pay again
    _exchanges: set[Path | None] = field(default_factory=set)  # that hold requests of an earlier pass

    def subjects(self, judge: Judge, runs: pl.DataFrame) -> pl.DataFrame:
        return votes.subjects(runs, self.everything, judge.scoring, judge.rubric)

    def covered_before(self, judge: Judge, runs: pl.DataFrame) -> pl.DataFrame:
        """Each `run` whose vote 1 would be paid for again, and the `cause`."""
        subjects = self.subjects(judge, runs)
        todo = plan.make(self.store, judge.scoring, subjects, [1], retry_invalid=self.retry_invalid).todo
        return plan.covered_before(self.store, judge.scoring, todo).select("run", "cause")

    def score(
        self,
        judge: Judge,
        runs: pl.DataFrame,
        options: CallOptions,
        definition: list[Record],
        numbers: Sequence[int],
    ) -> Rescored:
        """Cast the votes with these numbers. The `definition` is stored once the judge has proved itself."""
        result = self._scored(judge, runs, options, definition, numbers)
        lacking = result.unavailable or result.failed
        if lacking and (found := long_runs(self.store, judge, self.subjects(judge, runs), options)):
            result.too_long, result.window = found
        return result

    def _scored(
        self,
        judge: Judge,
        runs: pl.DataFrame,
        options: CallOptions,
        definition: list[Record],
        numbers: Sequence[int],
    ) -> Rescored:
        store, scoring = self.store, judge.scoring
        if not options.dry_run:
            withdrawn.restore(store, scoring, runs["id"])
        subjects = self.subjects(judge, runs)
        todo, done, reused = plan.make(store, scoring, subjects, numbers, retry_invalid=self.retry_invalid)
        result = Rescored(
            scoring=scoring.hash,
            reused=reused,
            runs=runs.height,
            votes=done.len(),
            invalid=int((done == "invalid").sum()),
            unavailable=int((done == "unavailable").sum()),
            dry_run=options.dry_run,
        )
        if not todo.height:
            if not options.dry_run:
                store.add(*definition)
            return result
        from .job import RescoreJob  # a replay needs none of what it imports

        job = RescoreJob(store, judge, options, definition, options.exchange in self._exchanges, self.agreed)
        if judge.model and not options.offline:
            unreported = self._unreported(runs.filter(among("id", todo["run"]), role="study"))
            if options.dry_run:
                result.notes += unreported
            elif unreported and job.estimate(todo, Rescored(scoring="")).calls:
                raise InputError("\n".join([*unreported, "Nothing was spent."]))
        if options.dry_run:
            return job.estimate(todo, result)
        result = job.cast(todo, result)
        self._exchanges.add(options.exchange)
        return result

    def _unreported(self, runs: pl.DataFrame) -> list[str]:
        """A warning for each tool through which these runs may have reported."""
        if not (suspects := report_tools.suspects_among(self.store, runs)):
            return []
        declared = self.everything["report_tools"].explode().drop_nulls().unique()
        return [suspect.explained(declared) for suspect in suspects]
