"""The store: a set of records, kept as the union of its packs and journals.

    packs/TABLE/SHA256.parquet   sealed records
    journal/*.log                records on their way into a pack
    index/SHA256                 which records a pack holds; a cache, used only to heal damage
    forgotten/*.json             the hashes of what `forget` has erased
    damaged/                     files that failed their check, kept for good

But for `forget`, records are only added, and a file is removed only after its records are durable in another.
So readers need no lock, writers need not know of each other, and merging is copying files.
"""

import os
import sys
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import polars as pl

from . import files, journal, packs
from .errors import AfarchiveError, DamageError, InputError
from .records import KINDS, R, Record, Vote, from_frame, schema, to_frame

FOLDER = ".afarchive"
PENDING = ".pending"  # ends the name of a file in forgotten/ until its records are gone
FINGERPRINT = 16  # hex digits of a record's hash that the index keeps
_JOURNAL_BYTES = 4 << 20  # every read goes through it, and sealing holds it several times over
_KEPT_BYTES: dict[type[Record], int] = {Vote: 32 << 20}  # of packs, for `Steady`; of other tables 1 MiB
_READ_ATTEMPTS = 100  # a file that is missing for good, such as a dead link, fails them all
_HEAL = (
    "Import or merge its records again to heal it. "
    "`afarchive repair` sets it aside and goes on without the records that cannot be read."
)
_SALVAGE = "`afarchive repair` keeps the journal's other lines and sets the file aside."


def locate(path: str | os.PathLike[str] | None) -> Path:
    """The given store, else AFARCHIVE_STORE, else the nearest `.afarchive` at or above this folder."""
    if given := path or os.environ.get("AFARCHIVE_STORE"):
        root = _usable(Path(given).expanduser().absolute())
        return root / FOLDER if (root / FOLDER).is_dir() else root
    here = Path.cwd()
    return _usable(next((p / FOLDER for p in (here, *here.parents) if (p / FOLDER).is_dir()), here / FOLDER))


def _usable(root: Path) -> Path:
    """Python opens a path by the file system's encoding, and polars as UTF-8, so the two must agree."""
    with suppress(UnicodeEncodeError):
        if os.fsencode(root) == str(root).encode():
            return root
    raise InputError(
        f"the store's path {str(root)!a} is not UTF-8 text in this file system's encoding, "
        f"{sys.getfilesystemencoding()}: choose another path with --store, or set PYTHONUTF8=1"
    )


class Store:
    def __init__(self, root: Path, *, skip_damaged: bool = False, indexed: bool = True) -> None:
        """`skip_damaged` is for commands that add or check records, never for those that report figures."""
        self.root = root
        self.journals = root / "journal"
        self.forgotten = root / "forgotten"
        self.compaction_lock = root / "compact.lock"
        self._skip_damaged = skip_damaged
        self._indexed = indexed
        self._checked: dict[tuple[Path, int, int], bool] = {}

    def create(self) -> None:
        if not (self.root / "packs").exists() and self.root.name == FOLDER:
            files.write(self.root / ".gitignore", b"*\n")
        (self.root / "packs").mkdir(parents=True, exist_ok=True)

    def require(self) -> None:
        if not (self.root / "packs").is_dir():
            raise InputError(f"no store at {self.root}: `afarchive import` makes one, --store names another")
        if any(self.forgotten.glob(f"*{PENDING}")):
            raise AfarchiveError(f"a `forget` in {self.root} has not finished: run that command again")

    def packs(self, kind: type[Record]) -> list[Path]:
        return packs.listed(self.root / "packs" / kind.table)

    def intact(self, pack: Path) -> bool:
        status = pack.stat()
        state = (pack, status.st_ino, status.st_ctime_ns)
        if state not in self._checked:
            self._checked[state] = packs.intact(pack)
        return self._checked[state]

    @contextmanager
    def checking(self, kind: type[Record]) -> Iterator[None]:
        """Hash these packs on another core meanwhile. What is wrong with one is said when it is read."""
        with ThreadPoolExecutor(1) as pool:
            for pack in self.packs(kind):
                pool.submit(self.intact, pack)
            try:
                yield
            finally:
                pool.shutdown(cancel_futures=True)

    def is_damaged(self, pack: Path) -> bool:
        try:
            return not self.intact(pack)
        except FileNotFoundError:
            return False

    def select(
        self,
        kind: type[Record],
        where: pl.Expr | None = None,
        columns: Sequence[str] | None = None,
        then: Callable[[pl.LazyFrame], pl.LazyFrame] = lambda query: query,
    ) -> pl.DataFrame:
        """Matching records. If `hash` is left out of `columns`, a record held twice comes twice.

        `then` reduces them as they are read, so that they need not all be in memory.
        """
        attempts = _READ_ATTEMPTS
        while True:
            try:
                query = self._scan(kind)
                query = query if where is None else query.filter(where)
                frame = then(query if columns is None else query.select(columns)).collect(engine="streaming")
            except FileNotFoundError:
                if not (attempts := attempts - 1):
                    raise
                continue  # a compaction moved the records while we were reading
            if "hash" in frame.columns and may_repeat(frame, "hash"):
                return frame.filter(pl.col("hash").is_first_distinct())
            return frame

    def records(self, kind: type[R], where: pl.Expr | None = None) -> list[R]:
        return from_frame(kind, self.select(kind, where))

    def require_intact(self, kind: type[Record]) -> None:
        """Raises DamageError as reading the table would, but keeps no record."""
        self.select(kind, pl.lit(False), ["hash"])

    def held(self, kind: type[Record], column: str, values: Sequence[str] | pl.Series) -> pl.Series:
        """Those of many values that some record has."""
        return self.select(kind, None, [column], among_many(column, values))[column]

    def _scan(self, kind: type[Record]) -> pl.LazyFrame:
        # Journals come first: sealing writes the pack before it removes the journal.
        unsealed: list[Record] = []
        for path in journal.listed(self.journals):
            contents = journal.read(path, kind)
            if contents.damaged_lines and not self._skip_damaged:
                raise DamageError(f"{path}: line {contents.damaged_lines[0]} is damaged. {_SALVAGE}")
            unsealed += contents.records[kind]
        sealed = []
        paths = self.packs(kind)
        if len(fresh := set(paths) - {path for path, *_ in list(self._checked)}) > 1:
            with ThreadPoolExecutor(os.cpu_count()) as pool:  # hashing releases the GIL
                list(pool.map(self.intact, fresh))
        for path in paths:
            if self.intact(path):
                sealed.append(path)
            elif not self._skip_damaged:
                raise DamageError(f"{path} is damaged: its bytes do not match its name. {_HEAL}")
        parts = [packs.query(sealed)] if sealed else []
        if unsealed or not sealed:
            parts.append((to_frame(kind, unsealed) if unsealed else _empty(kind)).lazy())
        return pl.concat(parts)

    def add(self, *records: Record) -> None:
        """Seal those of the records that the store does not hold yet."""
        for kind in KINDS:
            if batch := [record for record in records if type(record) is kind]:
                self.add_frame(kind, to_frame(kind, batch))

    def add_frame(self, kind: type[Record], frame: pl.DataFrame, *, tight: bool = False) -> None:
        held = self.held(kind, "hash", frame["hash"])
        self.seal(kind, frame.filter(~among("hash", held)).select(schema(kind).names()), tight=tight)

    def seal(self, kind: type[Record], frame: pl.DataFrame, *, tight: bool = False) -> Path | None:
        frame = frame.filter(pl.col("hash").is_first_distinct())
        return self.put(kind, packs.encode(kind, frame, tight=tight)) if frame.height else None

    def put(self, kind: type[Record], data: bytes) -> Path:
        self.create()
        path = self.root / "packs" / kind.table / packs.name(data)
        if self.is_damaged(path):
            self.set_aside(path)
        files.write(path, data)
        if self._indexed:
            hashes = pl.read_parquet(data, columns=["hash"])["hash"]
            files.write(self.index(path), bytes.fromhex(hashes.str.head(FINGERPRINT).str.join().item()))
        return path

    def index(self, pack: Path) -> Path:
        return self.root / "index" / pack.stem

    def set_aside(self, path: Path) -> None:
        """Keep a copy of a damaged file where nothing reads it."""
        files.write(self.root / "damaged" / f"{path.name}.{uuid.uuid4().hex[:8]}", path.read_bytes())

    def seal_journals(self, *, salvage: bool = False) -> None:
        """Seal each journal that has no writer. A damaged one stays, unless it is to be salvaged."""
        for path in journal.abandoned(self.journals):
            contents = journal.read(path)
            if contents.damaged_lines:
                if not salvage:
                    continue
                self.set_aside(path)
            for kind in KINDS:
                if contents.records[kind]:
                    self.seal(kind, to_frame(kind, contents.records[kind]))
            path.unlink(missing_ok=True)

    @contextmanager
    def writer(self) -> Iterator["Writer"]:
        writer = Writer(self)
        try:
            yield writer
        finally:
            writer.seal()


class Steady(Store):
    """For work that asks hundreds of questions. It keeps small tables, and so misses what others add."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._kept: dict[type[Record], tuple[list[Path], pl.DataFrame]] = {}

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self._kept.clear()  # caches elsewhere may hold on to the store

    def packs(self, kind: type[Record]) -> list[Path]:
        return kept[0] if (kept := self._kept.get(kind)) else super().packs(kind)

    def _scan(self, kind: type[Record]) -> pl.LazyFrame:
        if not (kept := self._kept.get(kind)):
            query, paths = super()._scan(kind), self.packs(kind)
            if sum(path.stat().st_size for path in paths) > _KEPT_BYTES.get(kind, 1 << 20):
                return query
            kept = self._kept[kind] = paths, query.collect().rechunk()
        return kept[1].lazy()

    def put(self, kind: type[Record], data: bytes) -> Path:
        path = super().put(kind, data)
        self._kept.pop(kind, None)
        return path


class Draft(Store):
    """A store, and in memory whatever is added to it. The store itself is never written."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.root)
        self._store = store
        self._added: dict[type[Record], list[pl.LazyFrame]] = defaultdict(list)

    def _scan(self, kind: type[Record]) -> pl.LazyFrame:
        return pl.concat([self._store._scan(kind), *self._added[kind]])

    def seal(self, kind: type[Record], frame: pl.DataFrame, *, tight: bool = False) -> Path | None:
        self._added[kind].append(frame.lazy())


class Writer:
    """Appends records one at a time, each safe on return."""

    def __init__(self, store: Store, limit: int = _JOURNAL_BYTES) -> None:
        """The journal becomes packs once it has more than `limit` bytes."""
        self._store, self._limit = store, limit
        self._journal: journal.Journal | None = None

    @property
    def path(self) -> Path | None:
        """Of its journal, while it has one."""
        return current.path if (current := self._journal) else None

    def append(self, record: Record) -> None:
        self._journal = self._journal or journal.Journal(self._store.journals)
        self._journal.append(record)
        if self._journal.size > self._limit:
            self.seal()

    def seal(self) -> None:
        current, self._journal = self._journal, None
        if current:
            current.close()
            self._store.seal_journals()


@cache
def _empty(kind: type[Record]) -> pl.DataFrame:
    return to_frame(kind, [])


def may_repeat(frame: pl.DataFrame, *columns: str) -> bool:
    """A quick test that is never wrongly false."""
    return frame.height > 1 and frame[list(columns)].hash_rows().n_unique() < frame.height


def among(column: str, values: Sequence[str] | pl.Series) -> pl.Expr:
    return pl.col(column).is_in(pl.Series(values, dtype=pl.String).implode())


def among_many(column: str, values: Sequence[str] | pl.Series) -> Callable[[pl.LazyFrame], pl.LazyFrame]:
    """A `then` for as many values as a study has runs, which `among` would index anew for each row group."""
    wanted = pl.Series(column, values, dtype=pl.String).to_frame().lazy()
    return lambda query: query.join(wanted, on=column, how="semi")
