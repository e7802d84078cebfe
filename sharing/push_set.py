"""What is to leave the store: stored records by their hash, and the copies that go in the place of some."""

from collections import defaultdict
from collections.abc import Mapping

import polars as pl

from ..archive.records import KINDS, AgentReply, R, Record, Reply, Run, Transcript, from_frame
from ..archive.store import Draft, Store, among

_PACK_ROWS: dict[type[Record], int] = {Transcript: 5_000, AgentReply: 20_000, Reply: 50_000}
_NARROW_ROWS = 500_000


def hashes(store: Store, kind: type[Record], where: pl.Expr | None = None) -> list[str]:
    return store.select(kind, where, ["hash"])["hash"].to_list()


def metadata(key: str) -> pl.Expr:
    return pl.col("metadata").str.json_path_match(f"$.{key}")


class PushSet:
    def __init__(self, store: Store) -> None:
        self.store = Draft(store)
        self.chosen: dict[type[Record], set[str]] = defaultdict(set)
        self._copies: dict[str, str] = {}  # by the original's hash

    def holds(self, kind: type[Record], column: str = "hash") -> pl.Expr:
        return among(column, list(self.chosen[kind]))

    def select(
        self, kind: type[Record], columns: list[str] | None = None, where: pl.Expr | None = None
    ) -> pl.DataFrame:
        return self.store.select(
            kind, self.holds(kind) if where is None else self.holds(kind) & where, columns
        )

    def records(self, kind: type[R], where: pl.Expr | None = None) -> list[R]:
        return from_frame(kind, self.select(kind, None, where)) if self.chosen[kind] else []

    def take(self, kind: type[Record], where: pl.Expr | None = None) -> None:
        self.chosen[kind].update(hashes(self.store, kind, where))

    def leave(self, kind: type[Record], where: pl.Expr) -> None:
        self.chosen[kind].difference_update(hashes(self.store, kind, where))

    def add(self, *records: Record) -> None:
        self.store.add(*records)
        for record in records:
            self.chosen[type(record)].add(record.hash)

    def swap(self, copies: Mapping[str, Record]) -> None:
        """Each copy goes in the place of the record whose hash is its key."""
        for original, copy in copies.items():
            if copy.hash != original:
                self.chosen[type(copy)].discard(original)
                self._copies[original] = copy.hash
        self.add(*copies.values())

    def leaves_as(self, original: str) -> str:
        """The hash of what goes in a record's place: its own, unless it was swapped."""
        while original in self._copies:
            original = self._copies[original]
        return original

    def beyond(self, target: Store) -> "PushSet":
        """What the target lacks. Records are compared, not files, so a compaction makes nothing new."""
        lacking = PushSet(self.store)
        for kind in KINDS:
            if self.chosen[kind]:
                lacking.chosen[kind] = self.chosen[kind].difference(hashes(target, kind))
        return lacking

    def pack(self, target: Store) -> None:
        """Write what the target lacks. The same records give the same packs."""
        lacking = self.beyond(target)
        for kind in (kind for kind in KINDS if lacking.chosen[kind]):
            if kind is Transcript:  # those of one task have much in common, and compress well together
                runs = self.select(Run, ["task", "id", "hash", "transcript"]).sort("task", "id", "hash")
                ordered = (
                    runs.select(hash="transcript").unique(maintain_order=True).filter(lacking.holds(kind))
                )
            else:
                ordered = lacking.select(kind, [*kind.order, "hash"]).sort(*kind.order, "hash")
            for batch in ordered.iter_slices(_PACK_ROWS.get(kind, _NARROW_ROWS)):
                target.seal(kind, self.store.select(kind, among("hash", batch["hash"])), tight=True)
