"""Which model really answered. A provider can move a name to another model in the middle of a study."""

from collections.abc import Callable, Sequence

import polars as pl

from ...archive.records import Reply
from ...archive.store import Store, among_many
from ..calls import Answer
from ..spending import CallOptions
from .stored import REPLIES, Role


def served_models(store: Store, role: Role, replies: Sequence[str] | pl.Series) -> dict[str, int]:
    """How many of these replies, given by hash, each model gave."""
    if not len(replies):
        return {}
    found = store.select(REPLIES[role], None, ["hash", "served_model"], among_many("hash", replies))
    return dict(found["served_model"].drop_nulls().value_counts().sort("served_model").rows())


def author(reply: Reply | Answer) -> str | None:
    """The served model, if the reply is whole: one that broke off decides nothing."""
    return reply.served_model if reply.state == "complete" else None


class Served:
    """Keeps the replies of a second model out of one scoring, or of one agent's runs."""

    def __init__(self, name: str, role: Role, options: CallOptions, stop: Callable[[str], None]) -> None:
        self.accepted: set[str] = set()  # those behind the finished work, or else the first to answer
        self._name, self._role, self._options, self._stop = name, role, options, stop

    def admits(self, served: str | None) -> bool:
        """Whether a reply may be used. If not, the job stops."""
        if self._fits(served):
            return True
        self._stop(
            f"{self._name} was served by {', '.join(sorted(self.accepted))}, and now answers as {served}. "
            f"Those replies are kept and not used. If it is the same {self._role}, add --same-{self._role}. "
            "If it is another, name a dated model or add --setting deployment=NAME. "
            "Once the first is served again, --yes asks it in their place."
        )
        return False

    def replaces(self, served: str | None) -> bool:
        """Whether the user has agreed to pay again for a stored reply of this model."""
        return self._options.confirm is True and not self._fits(served)

    def _fits(self, served: str | None) -> bool:
        if served and not self.accepted:
            self.accepted.add(served)
        return not served or served in self.accepted or self._options.same_model
