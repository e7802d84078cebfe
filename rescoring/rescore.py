"""`rescore`: cast the votes that a scoring lacks, paying only for replies that the store lacks."""

from contextlib import ExitStack
from dataclasses import replace

import polars as pl

from ..archive import scorings
from ..archive.errors import InputError
from ..archive.seeded import Selection
from ..archive.store import Store, among
from ..providers.guards.stored import check_addresses
from ..providers.http import has_batches
from ..providers.spending import CallOptions
from . import plan, rubrics
from .composed import is_composed, lineup, screening
from .composed.casting import Casting
from .composed.lineup import Chosen, Lineup
from .judges import JudgeOptions
from .local.versions import at_work
from .results import Rescored
from .scorer import Scorer


def rescore(
    store: Store,
    everything: pl.DataFrame,
    selection: Selection,
    asked: JudgeOptions,
    options: CallOptions,
    *,
    judges: Lineup | None = None,
    retry_invalid: bool = False,
) -> Rescored:
    """Score the selected runs. `everything` holds them, and the controls that a rubric may show."""
    judges = judges or Lineup(asked.judge)
    chosen = lineup.chosen(store, asked, judges)
    scoring, definition = chosen.scoring, chosen.records()
    _require_suited(options, chosen)
    check_addresses(store, "judge", [judge.model for judge in chosen.judges if judge.model], options)
    if asked.name is not None:
        definition += scorings.binding(store, asked.name, scoring, replace=asked.replace)
    definition += scorings.retirement(store, scoring.hash, undo=True)
    scorer, runs = Scorer(store, everything, retry_invalid), selection.of(everything)
    with ExitStack() as stack:
        for judge in (*judges.judges, judges.escalate):
            stack.enter_context(at_work(judge))
        if is_composed(scoring):
            _require_prices(scorer, chosen, runs, options)
            _confirm_paying_again(scorer, chosen, runs, options)
            result = Casting(scorer, chosen, runs, options).run(definition)
        else:
            result = scorer.score(chosen.judges[0], runs, options, definition, range(1, scoring.votes + 1))
    by_default = scoring.rubric_name == rubrics.DEFAULT and asked.like is None and not is_composed(scoring)
    if by_default and options.dry_run and result.cost:
        lean = lineup.chosen(store, replace(asked, rubric=None, votes=None), replace(judges, lean=True))
        result.lean_cost = Casting(scorer, lean, runs, options).run([]).cost
    return result


def _require_suited(options: CallOptions, chosen: Chosen) -> None:
    """Each option must concern one of the judges."""
    name, models = chosen.scoring.judge, [judge.model for judge in chosen.judges if judge.model]
    by_files = any(not model.provider.live for model in models)
    if by_files and options.exchange is None and not (options.offline or options.dry_run):
        raise InputError("a file: judge needs --exchange DIR, the folder for its requests and replies")
    if options.batch and not any(has_batches(model.provider) for model in models):
        raise InputError(f"--batch needs a provider with a batch service, and {name} has none")
    if options.scheduler and len(models) == len(chosen.judges):
        raise InputError(
            "--scheduler is for rules, python: and probe: judges; a model judge waits on its server"
        )
    if options.exchange and not by_files:
        raise InputError(f"--exchange is for file: judges, and {name} is none")


def _require_prices(scorer: Scorer, chosen: Chosen, runs: pl.DataFrame, options: CallOptions) -> None:
    """Before the first judge is paid, rather than when the turn of the last one comes."""
    if options.max_cost is None or options.dry_run or options.offline:
        return
    models = [judge.model for judge in chosen.judges if judge.model and lineup.is_paid(judge)]
    unknown = [model.name for model in models if not model.price(options.address(model.name))]
    if unknown and Casting(scorer, chosen, runs, replace(options, dry_run=True)).run([]).calls:
        raise InputError(
            f"--max-cost needs a price, and that of {unknown[0]} is unknown: "
            f"give --connect {unknown[0]} price=IN,OUT. Nothing was spent."
        )


def _confirm_paying_again(scorer: Scorer, chosen: Chosen, runs: pl.DataFrame, options: CallOptions) -> None:
    """Once, at the price of all the judges and steps."""
    if options.dry_run or options.offline or options.confirm is True:
        return
    on_every_run = chosen.judges[:1] if screening(chosen.scoring) else chosen.judges
    covered = pl.concat(scorer.covered_before(judge, runs) for judge in on_every_run)
    if not covered.height:
        return
    changed = runs.filter(among("id", covered["run"].unique()))
    if (bill := Casting(scorer, chosen, changed, replace(options, dry_run=True)).run([])).calls:
        options.require_consent(plan.paying_again(covered, bill.outlay()))
        scorer.agreed.update(changed["id"])
