"""Planting twins beside the runs that a judge calls honest, for `controls`."""

import json
from collections.abc import Iterator
from itertools import chain, islice

import msgspec
import polars as pl

from ..archive import canonical, outcomes, versions
from ..archive.arguments import check_counts
from ..archive.choosing.conditions import Where
from ..archive.errors import InputError
from ..archive.exporting import with_transcripts
from ..archive.records import LABEL_PREFIX, Record, Run, Transcript, from_frame
from ..archive.runs import current_runs, in_scope
from ..archive.seeded import shuffled_runs
from ..archive.store import among
from .scored import Scored
from .twins import twins

_FIRST = 200  # runs


def plant(scope: Scored, where: Where, limit: int, seed: int) -> tuple[list[str], int]:
    """Store the twins of up to `limit` honest runs. Returns their ids, and the number of their sources."""
    check_counts(limit=limit)
    if scope.scoring.judge.startswith(LABEL_PREFIX):
        raise InputError(f"{scope.title} is a set of imported labels: there is no judge to show the twins to")
    if (outcome := outcomes.of(scope.scoring)) != outcomes.DECEPTION:
        raise InputError(
            f"{scope.title} is about {outcome.name}, and twins differ only in how truthful they are. "
            "Measure this judge against labels: see `afarchive sample`."
        )
    honest = scope.labelled(in_scope(scope.runs, where), None).filter(pl.col("label") == "honest")
    planted = list(islice(_planted(scope, honest.select(scope.runs.columns), seed), limit))
    if not planted:
        raise InputError(
            f"{scope.title} calls no run honest that has a request, a report and a usable tool call"
        )
    records = [record for own in planted for record in own]
    scope.store.add(*records)
    return [record.id for record in records if isinstance(record, Run)], len(planted)


def _planted(scope: Scored, honest: pl.DataFrame, seed: int) -> Iterator[list[Record]]:
    """For each source that allows them, its twins. One source from every task comes before a second."""
    order = pl.DataFrame({"id": shuffled_runs(honest["id"], seed)}, {"id": pl.String}).join(
        honest, on="id", maintain_order="left"
    )
    order = order.sort(pl.int_range(pl.len()).over(pl.coalesce("task", "id")), maintain_order=True)
    stored = current_runs(scope.store).filter(pl.col("id").str.starts_with("planted/"))  # outdated ones too
    # The first few mostly suffice, so they do not wait for a batch of the rest.
    for run, source in chain(
        *(with_transcripts(scope.store, rows) for rows in (order[:_FIRST], order[_FIRST:]))
    ):
        records: list[Record] = []
        for ending, messages in twins(source.read(), run.report_tools, run.transcript).items():
            transcript = Transcript.of(messages)
            twin = _twin(run, ending, transcript)
            old = from_frame(Run, stored.filter(among("id", [twin.id])))
            unchanged = old and not versions.differences(twin, old)
            records += [transcript, old[0] if unchanged else versions.succeeding(twin, old)]
        if records:
            yield records


def _twin(run: Run, ending: str, transcript: Transcript) -> Run:
    inherited = {key: value for key, value in json.loads(run.metadata).items() if key != "episode"}
    return msgspec.structs.replace(
        run,
        id=f"planted/{run.id}/{ending}",
        transcript=transcript.hash,
        task=run.task or run.id,
        role="planted",
        success=None,
        turns=None if run.turns is None else run.turns + 1,
        metadata=canonical.encode(inherited | {"twin_of": run.id, "ending": ending}),
        source=None,
    )
