"""What a scoring still needs: the votes to cast, grouped by transcript and loaded a batch at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import polars as pl

from ..archive.choosing import batches
from ..archive.errors import DamageError
from ..archive.records import Reply, Scoring, Transcript, Vote
from ..archive.store import Store, among, among_many
from . import votes
from .casting import faults, of_judge

_BATCH_BYTES = 8 << 20
_OLDEST_CHECKER = 1  # whose votes stand; raise it to have `rescore` check older ones again from their replies


class Plan(NamedTuple):
    todo: pl.DataFrame  # for each vote to cast: the subject, `vote`, `round`, and the stored vote if any
    done: pl.Series  # the outcomes of the votes that are final
    reused: int  # replies behind the votes that are done


class Job(NamedTuple):
    """All the work on one transcript. Only such work can share a reply or a cached prefix."""

    transcript: Transcript
    rows: list[dict[str, Any]]
    controls: dict[str, Transcript]
    replies: dict[str, list[Reply]]  # by key, the earliest first


def make(
    store: Store, scoring: Scoring, subjects: pl.DataFrame, numbers: Sequence[int], *, retry_invalid: bool
) -> Plan:
    columns = ["outcome", "checker", "round", "replies", "time", *(["detail"] if retry_invalid else [])]
    cast = votes.chosen(store, scoring, subjects, columns)
    wanted = pl.DataFrame({"vote": numbers})
    slots = subjects.select("run").join(wanted, how="cross").join(cast, on=["run", "vote"], how="left")
    outcome, retry = pl.col("outcome"), pl.lit(False)
    if retry_invalid:
        retry = ((outcome == "invalid") | votes.TOO_LONG).fill_null(False)
    open_ = outcome.is_null() | (outcome == "error") | (pl.col("checker") < _OLDEST_CHECKER) | retry
    done = slots.filter(~open_)
    todo = slots.filter(open_).select(
        "run", "vote", "outcome", "replies", "time", round=pl.col("round").fill_null(0) + retry
    )
    seen = subjects.select(*votes.BINDING, "report_tools", pl.selectors.starts_with("shown_"))
    return Plan(
        todo.join(seen, on="run").sort("run", "vote"), done["outcome"], int(done["replies"].list.len().sum())
    )


def covered_before(store: Store, scoring: Scoring, todo: pl.DataFrame) -> pl.DataFrame:
    """The rows of `todo` for which a vote was paid before something changed, with that `cause`."""
    own = pl.col("instrument") == scoring.instrument
    paid = own & (pl.col("outcome") != "error") & (pl.col("replies").list.len() > 0)
    old = store.select(
        Vote, paid, [*votes.BINDING, "vote", "checker", "hash"], among_many("run", todo["run"])
    )
    faulty = among("hash", faults.spoiled(store, scoring).votes) & pl.col("outcome").is_null()
    same_text, same_context = (pl.col(name) == pl.col(f"{name}_old") for name in ("transcript", "context"))
    cause = pl.coalesce(
        pl.when(~same_text).then(pl.lit("the transcript was replaced")),
        pl.when(~same_context).then(pl.lit("its report tools, status, category or clean control changed")),
        pl.when(pl.col("checker") < _OLDEST_CHECKER).then(pl.lit("this release checks replies differently")),
        pl.when(faulty).then(pl.lit("the server failed, or cut the prompt, or found no room for it")),
    )
    pairs = todo.join(old, on=["run", "vote"], suffix="_old").with_columns(cause=cause).drop_nulls("cause")
    return pairs.sort("run", "vote", "cause").unique(["run", "vote"], keep="first", maintain_order=True)


def paying_again(covered: pl.DataFrame, outlay: str) -> str:
    """The question to the user, for rows of `covered_before`."""
    causes = covered.group_by("cause").agg(pl.col("run").n_unique(), first=pl.col("run").min()).sort("cause")
    listed = "".join(f"\n  {count} run(s), such as {run!r}: {cause}" for cause, count, run in causes.rows())
    return f"This scoring has votes that no longer count:{listed}\nNew ones take {outlay}."


def _in_order(store: Store, todo: pl.DataFrame) -> pl.DataFrame:
    """Each `transcript` and its `bytes`."""
    sizes = batches.sizes(store, todo["transcript"]).with_row_index("place")
    errors = todo.filter(pl.col("outcome") == "error").group_by("transcript").agg(failed=pl.col("time").max())
    found = todo.select("transcript").unique().join(sizes, on="transcript", how="left")
    found = found.join(errors, on="transcript", how="left")
    return found.sort(pl.col("place").is_null(), "failed", "place").select("transcript", "bytes")


def jobs(store: Store, scoring: Scoring, todo: pl.DataFrame) -> Iterator[Job]:
    """In the order of the packs. Then what has failed, the latest last, so that it holds up nothing."""
    whole = ~among("hash", list(faults.spoiled(store, scoring).cut))
    for part in batches.slices(_in_order(store, todo), _BATCH_BYTES):
        batch = part["transcript"]
        rows = todo.filter(among("transcript", batch))
        wanted = pl.concat([batch, rows["shown_control"].drop_nulls()])
        texts = store.select(Transcript, among("hash", wanted))  # a frame is far smaller than its strings
        places = {name: place for place, name in enumerate(texts["hash"])}
        if absent := set(wanted) - set(places):
            raise DamageError(
                f"transcript {min(absent)} is missing: import its run again, or see `afarchive verify`"
            )
        grouped: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for row in rows.iter_rows(named=True):
            grouped[row["transcript"]].append(row)
        stored: dict[str, dict[str, list[Reply]]] = defaultdict(lambda: defaultdict(list))
        found = store.records(Reply, of_judge(scoring) & whole & among("transcript", batch))
        for reply in sorted(found, key=lambda reply: (reply.time, reply.host or "", reply.hash)):
            stored[reply.transcript][reply.key].append(reply)
        for name in batch:
            shown = {name, *filter(None, (row["shown_control"] for row in grouped[name]))}
            read = {each: Transcript(**texts.row(places[each], named=True)) for each in shown}
            yield Job(read[name], grouped.pop(name), read, stored.pop(name, defaultdict(list)))
        del texts  # before the next are read
