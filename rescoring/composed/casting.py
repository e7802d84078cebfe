"""Casting the votes of a composed scoring, one step after another, under one budget."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

import polars as pl

from ...archive.errors import AfarchiveError
from ...archive.records import Record, Scoring
from ...archive.store import Draft
from ...providers.http import has_batches
from ...providers.spending import CallOptions, Interrupted, Progress
from .. import votes
from ..judges import Judge
from ..results import Rescored
from ..scorer import Scorer
from . import Screening, forecast, lean, reading, screening, second_step
from .lineup import Chosen, is_paid


class Casting:
    def __init__(self, scorer: Scorer, chosen: Chosen, runs: pl.DataFrame, options: CallOptions) -> None:
        self._scorer = replace(scorer, store=Draft(scorer.store)) if options.dry_run else scorer
        self._runs, self._options = runs, options
        self._scoring = chosen.scoring
        self._judges = {judge.scoring.hash: judge for judge in chosen.judges}
        self._result = Rescored(scoring=chosen.scoring.hash, runs=runs.height, dry_run=options.dry_run)
        self._budget = options.max_cost
        self._steps, self._definition = reading.steps(chosen.scoring), list[Record]()
        self._proven = True  # no judge has failed without ever giving a verdict, as a mistyped one does

    def run(self, definition: list[Record]) -> Rescored:
        result, self._definition = self._result, definition
        try:
            if screened := screening(self._scoring):
                self._lean(screened)
            else:
                for step in self._steps:
                    self._cast(step, self._runs)
        except Interrupted:
            raise Interrupted(result) from None
        finally:
            if self._proven and not result.dry_run and (result.votes or result.failed or result.requests):
                self._scorer.store.add(*definition)
        if not self._proven and result.votes:
            result.notes.append(
                "this scoring is stored once each judge has given a verdict. The votes so far are kept, "
                "and serve any scoring that has their judge"
            )
        return result

    def _lean(self, screened: Screening) -> None:
        steps, earlier = self._steps, list[pl.DataFrame]()
        for step in steps:
            rows = lean.open_after(earlier, screened)["row"] if earlier else None
            self._cast(step, self._runs if rows is None else self._runs[rows.sort()])
            cast = self._read(step.member, ["outcome", "confidence"]).filter(vote=step.number)
            earlier.append(cast if rows is None else cast.filter(pl.col("row").is_in(rows.implode())))
        counted = reading.stored(self._scoring, self._read, [])
        self._result.second_step = second_step.SecondStep.of(second_step.by_run(counted, screened))
        if self._options.dry_run and self._result.calls:
            judge = self._judges[steps[1].member.hash]

            def estimate(runs: pl.DataFrame) -> Rescored:
                return self._scorer.score(judge, runs, self._own(judge), [], [steps[1].number])

            forecast.add(self._result, self._runs, earlier[0], screened, estimate, escalated=len(steps) == 2)
            if len(steps) == lean.SEATS:
                forecast.add_third(self._result, self._runs, earlier, screened, estimate)

    def _read(self, member: Scoring, columns: Sequence[str]) -> pl.DataFrame:
        subjects = self._scorer.subjects(self._judges[member.hash], self._runs)
        return votes.chosen(self._scorer.store, member, subjects, columns)

    def _cast(self, step: reading.MemberVote, runs: pl.DataFrame) -> None:
        judge, result = self._judges[step.member.hash], self._result
        # The last judge's first verdict stores the scoring, so that it outlasts a kill.
        last = step.member == self._steps[-1].member and (result.votes or step == self._steps[0])
        definition = self._definition if last and self._proven else []
        try:
            part = self._scorer.score(judge, runs, self._own(judge), definition, [step.number])
        except Interrupted as interrupted:
            assert isinstance(interrupted.result, Rescored)
            result.add(interrupted.result)
            raise
        except AfarchiveError as error:
            if not result.calls or result.dry_run:
                self._proven = False
                raise
            # What the earlier steps have cost must still be told.
            cause = str(error).replace("Nothing was spent", "Nothing more was spent")
            part = Rescored(scoring="", pending=runs.height, stopped=cause, fatal=True)
        if screening(self._scoring) and step.member != self._steps[-1].member:
            part.too_long, part.window = 0, None  # those runs go to the judge that is escalated to
        result.add(part)
        if part.stopped and (part.fatal or part.failed) and part.votes == part.invalid + part.unavailable:
            self._proven = False
        if self._budget and is_paid(judge):
            self._budget = 0.0 if part.cost is None else max(0.0, self._budget - part.cost)

    def _own(self, judge: Judge) -> CallOptions:
        """Those of the command's options that concern this judge. After a stop, nothing more is bought."""
        options, model = self._options, judge.model
        exchange = options.exchange if model and not is_paid(judge) else None
        if exchange and model and sum(bool(j.model and not is_paid(j)) for j in self._judges.values()) > 1:
            exchange /= quote(model.id, safe="")
        return replace(
            options,
            offline=options.offline or bool(self._result.stopped),
            max_cost=self._budget,
            batch=options.batch and bool(model and has_batches(model.provider)),
            scheduler=None if model else options.scheduler,
            exchange=exchange,
            progress=options.progress and self._report,
        )

    def _report(self, progress: Progress) -> None:
        assert self._options.progress
        before = self._result.cost
        cost = None if before is None or progress.cost is None else before + progress.cost
        self._options.progress(progress._replace(cost=cost))
