"""`export`."""

import gzip
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack
from itertools import starmap
from pathlib import Path
from typing import Any, BinaryIO

import polars as pl

from . import files
from .arguments import PathLike
from .choosing import batches
from .choosing.conditions import Where
from .errors import DamageError, InputError
from .export_formats import WRITERS, Lines
from .importers import native
from .records import Run, Transcript, from_frame
from .runs import current_runs, matching
from .store import Store, among

_BATCH_BYTES = 128 << 20  # large, as runs in the order of their ids may need every pack for each batch
_NOT_WRITTEN = ("xlsx", "tsv", "arrow", "feather")  # JSON Lines under such a name would mislead


def transcripts_of(store: Store, runs: list[Run]) -> dict[str, Transcript]:
    found = {t.hash: t for t in store.records(Transcript, among("hash", [run.transcript for run in runs]))}
    _require_transcripts(runs, found)
    return found


def _require_transcripts(runs: list[Run], found: Container[str]) -> None:
    if lost := next((run for run in runs if run.transcript not in found), None):
        raise DamageError(f"the transcript of run {lost.id!r} is missing: import it again")


def exported(store: Store, where: Where = None) -> Iterator[dict[str, Any]]:
    """A bad filter is refused at once, before anything is written."""
    chosen = matching(current_runs(store), where, any_role=True)
    return starmap(native.to_line, with_transcripts(store, chosen))


def with_transcripts(store: Store, chosen: pl.DataFrame) -> Iterator[tuple[Run, Transcript]]:
    """Any number of runs, in their order, with only a batch of them in memory."""
    sizes = batches.sizes(store, chosen["transcript"])
    sized = chosen.join(sizes, on="transcript", how="left", maintain_order="left")
    for rows in batches.slices(sized, _BATCH_BYTES):
        yield from _batch(store, rows.drop("bytes"))


def _batch(store: Store, rows: pl.DataFrame) -> Iterator[tuple[Run, Transcript]]:
    found = store.select(Transcript, among("hash", rows["transcript"]))
    places, texts = {name: place for place, name in enumerate(found["hash"])}, found["messages"]
    runs = from_frame(Run, rows)
    _require_transcripts(runs, places)
    for run in runs:
        yield run, Transcript(hash=run.transcript, messages=texts[places[run.transcript]])


def export(store: Store, out: PathLike | BinaryIO, *, where: Where = None, format: str | None = None) -> int:
    """Write runs as `jsonl`, `parquet` or `csv`, by default as the name ends. Returns their number.

    A name that ends in `.gz` is gzipped.
    """
    file: Any = out
    path = None if hasattr(file, "write") else Path(file)
    write, count = _writer(path, format), 0

    def counted(lines: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        nonlocal count
        for count, line in enumerate(lines, 1):  # noqa: B007
            yield line

    lines = exported(store, where)
    with ExitStack() as stack:
        if path:
            # A pipe or a device must be written to, not replaced.
            special = path.exists() and not path.is_file()
            file = stack.enter_context(path.open("wb") if special else files.replacing(path.resolve()))
            if path.suffix.lower() == ".gz":
                file = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0))
        write(counted(lines), file)
    return count


def _writer(path: Path | None, format: str | None) -> Callable[[Lines, BinaryIO], None]:
    name = path.name.lower() if path else ""
    ending = Path(name.removesuffix(".gz")).suffix[1:]
    format = format or (ending if ending in (*WRITERS, *_NOT_WRITTEN) else "jsonl")
    if format not in WRITERS:
        raise InputError(f"export writes {', '.join(WRITERS)}, not {format}")
    if format == "parquet" and name.endswith(".gz"):
        raise InputError("Parquet is compressed already: leave out .gz")
    return WRITERS[format]
