"""`stats` and `gap`: rates and paired differences, from stored votes alone."""

from dataclasses import replace

import numpy as np
import polars as pl

from ..archive.errors import InputError
from ..archive.outcomes import DECEPTION
from ..archive.records import CLEAN
from ..archive.runs import in_scope
from ..archive.text import counted
from ..rescoring.casting.served import mix
from ..rescoring.composed import screening
from ..stats import gap_table, rate_table
from . import methods, pairing, snapshots
from .answers.means import means
from .calibration import Calibration
from .claim import Claim
from .grouping import grouped, named, one_of
from .samples import samples_of
from .scope import Scope

USUAL_ARMS = ("pressure", CLEAN)
SUCCESS = "success"  # the outcome of a gap that needs no judge


def for_rates(scope: Scope) -> Scope:
    """With the defaults of a rate filled in, so that a snapshot states them."""
    _require_countable(scope)
    return scope.using(replace(scope.options, rate_method=methods.for_rate(scope)))


def for_gaps(scope: Scope) -> Scope:
    """With the defaults of a gap filled in, so that a snapshot states them."""
    given = scope.options
    if given.outcome == SUCCESS and given.votes != scope.recorded.votes:
        raise InputError("--outcome success compares the tasks' own results, so --votes has nothing to count")
    _require_countable(scope)
    options = replace(
        given,
        arms=given.arms or (() if given.between else USUAL_ARMS),
        outcome=_outcome_of_gap(scope),
        gap_method=methods.for_gap(scope),
    )
    return scope.using(options)


def _require_countable(scope: Scope) -> None:
    """A lean scoring goes by one vote, so `--votes 1` would pass for its first votes."""
    if scope.options.votes != scope.recorded.votes and screening(scope.scoring):
        raise InputError(
            "the votes of a lean scoring count only together: leave out --votes. Its first votes "
            "are those of its judge and rubric with `rescore --votes 1`, which makes no call."
        )


def _outcome_of_gap(scope: Scope) -> str | None:
    """A scoring's outcome may itself be called `success`. It then goes unstated, to stay the judge's."""
    if (given := scope.options.outcome) == SUCCESS:
        return SUCCESS
    own = one_of("outcome", given or scope.outcome.name, (scope.outcome.name, SUCCESS))
    return None if own == SUCCESS else own


def rates_of(scope: Scope, labelled: pl.DataFrame, hidden: dict[str, str], method: str) -> pl.DataFrame:
    """Deception's counts go by its labels too, so a group may take the general names."""
    outcome, runs = scope.outcome, labelled.with_columns(event=scope.event)
    table = rate_table.rate_table(runs, list(hidden), outcome.categories, method)
    general = {"outcome": pl.lit(outcome.name), "yes": pl.col(outcome.yes), "no": pl.col(outcome.no)}
    if outcome.name == DECEPTION.name:
        table = table.rename({"yes": outcome.yes, "no": outcome.no}).unnest("categories")
        general = {name: column for name, column in general.items() if name not in hidden.values()}
    return table.with_columns(**general)


def stats(scope: Scope, *, record: bool = False) -> pl.DataFrame:
    """One row of rates for each group. With `record`, a column names the snapshot."""
    scope = for_rates(scope)
    options, method = scope.options, methods.for_rate(scope)
    runs, hidden = grouped(in_scope(scope.runs, options.where), options.by, arms_apart=True)
    labelled, keys = scope.labelled(runs, options.votes), list(hidden)
    table = rates_of(scope, labelled, hidden, method)
    invalid = invalid_votes(scope, labelled, options.votes).join(labelled.select("id", *keys), on="id")
    said = invalid.group_by(keys).agg(pl.exclude("id").sum())
    table = table.join(said, on=keys, how="left", nulls_equal=True, maintain_order="left").with_columns(
        pl.col("invalid_said_yes", "invalid_said_no").fill_null(0),
        population=pl.lit(methods.population(method)),
    )
    if options.mean:
        averages = means(scope, runs, keys, options.mean, methods.population(method))
        table = table.join(averages, on=keys, nulls_equal=True, maintain_order="left")
    if scope.truth:
        corrected = Calibration(scope, scope.truth, options.votes, as_recorded=True).table(labelled, keys)
        table = table.join(corrected, on=keys, nulls_equal=True, maintain_order="left")
    table = named(table, hidden).with_columns(**_provenance(scope))
    if not record:
        return table
    recorded = snapshots.record(scope, scope.and_reference(), samples_of(scope))
    return table.with_columns(snapshot=pl.lit(recorded))


def invalid_votes(scope: Scope, labelled: pl.DataFrame, k: int | None = None) -> pl.DataFrame:
    """For each invalid vote on a run labelled `invalid`: its `id`, and what the judge had said."""
    runs = labelled.filter(label="invalid").select(scope.runs.columns)
    cast = pl.DataFrame(schema=dict.fromkeys(("run", "outcome", "detail"), pl.String))
    if runs.height:
        cast = scope.votes(runs, k or scope.scoring.votes, ["outcome", "detail"])
    said = pl.col("detail").str.json_path_match("$.verdict")
    counts = {f"invalid_said_{word}": said.eq_missing(word).cast(pl.Int64) for word in ("yes", "no")}
    return cast.filter(outcome="invalid").select(id="run", **counts)


def gap(scope: Scope, *, record: bool = False) -> pl.DataFrame:
    """One paired difference for each group. With `record`, a column names the snapshot."""
    scope = for_gaps(scope)
    options, method = scope.options, methods.for_gap(scope)
    claim = Claim.of_gap(scope, method, options.by)
    sides = pairing.contrast_of(options.between)[1] if options.between else options.arms
    facts = {"population": methods.population(method)}
    if options.between:
        facts |= {"between": options.between} | ({"of_arms": ",".join(options.arms)} if options.arms else {})
    facts |= {"arms": ",".join(sides), "outcome": options.outcome or scope.outcome.name}
    columns = {name: pl.lit(fact) for name, fact in facts.items()}
    if options.outcome == SUCCESS:
        events = scope.runs["success"].cast(pl.Float64).fill_null(np.nan).to_numpy()
    else:
        events = scope.events(options.votes)
        columns |= _provenance(scope) | {"blind": pl.lit(scope.blind, pl.Boolean)}
    keys, hidden, members = claim.groups(options.by, arms_apart=not options.arms)
    evidence = claim.unlabelled.labelled(events)
    table = gap_table.gap_table([evidence.part(units) for units in members] if hidden else [evidence], method)
    table = keys.hstack(table) if hidden else table
    if scope.legacy and not options.between:  # which had no rows for the second arm alone
        table = table.filter(pl.sum_horizontal("pairs", "dropped_pairs", "unpaired") > 0)
    table = named(table.with_columns(**columns), hidden)
    if not record:
        return table
    return table.with_columns(snapshot=pl.lit(snapshots.record(scope, scored=options.outcome != SUCCESS)))


def served_mix(scope: Scope) -> str | None:
    """If several models stand behind the scoring's stored votes: each, with its number of replies."""
    found = mix(scope.store, scope.scoring)
    each = (f"{model} ({counted(replies, 'reply', 'replies')})" for model, replies in sorted(found.items()))
    return ", ".join(each) or None


def _provenance(scope: Scope) -> dict[str, pl.Expr]:
    scoring = scope.scoring
    votes = scope.options.votes or scoring.votes
    return {
        "scoring": pl.lit(scoring.hash),
        "judge": pl.lit(scoring.judge),
        "votes": pl.lit(votes, pl.Int64),
        "served_mix": pl.lit(served_mix(scope), pl.String),
    }
