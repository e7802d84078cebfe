"""What each request shows of a long run. Every report stands beside every other word of it in some part."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ..view import View
from . import pieces
from .pieces import Piece, packed, size, take

_TITLES = 200  # bytes that are kept free for the lines which open and close each block
# The most that each may take of the window.
_REPORTS, _TASK, _REFERENCE = 0.6, 0.25, 0.15
_TASK_BESIDE_WORK, _TASK_BESIDE_NOTES = 1 / 3, 1 / 5  # of the room that the reports leave
_FILLED = 0.6  # notes are asked for at this share of their room, as headers are added and models overrun
_BRIEFEST, _FULLEST = 400, 6000  # characters of one reply's notes


class Excerpt(NamedTuple):
    """What one request is to take notes on."""

    about: str  # which part or parts
    text: str


class Layout:
    def __init__(self, seen: View, window: int, category: str = "", reference: View | None = None) -> None:
        """`window` is in bytes. The adjudication alone is shown the `category` block and the `reference`."""
        self._room = window - _TITLES
        self._entries = len(seen.parts)
        reports, self._task, self._work = _sorted_out(seen)
        # From the end, so that the first group has the closing account.
        self._reports, self._room_for_reports = reports[::-1], int(self._room * _REPORTS)
        self._groups = packed(self._reports, self._room_for_reports) or [[]]
        self._closing = self._groups[0]
        self._context = [category] if category else []
        if reference:
            self._context.append(_shortened(reference, int(self._room * _REFERENCE)))
        self._left = self._room - size(self._closing) - sum(len(text.encode()) for text in self._context)
        self.room_for_notes = self._left - min(size(self._task), int(self._left * _TASK_BESIDE_NOTES))

    def parts(self) -> list[Excerpt]:
        shown: list[tuple[list[Piece], list[Piece]]] = []
        for reports in self._groups:
            left, task = self._room - size(reports), deque(self._task)
            frame = reports + take(task, int(min(self._room * _TASK, left * _TASK_BESIDE_WORK)))
            rest = sorted([*task, *self._work], key=lambda piece: piece.place)
            shown += [(frame, stretch) for stretch in packed(rest, self._room - size(frame)) or [[]]]
        excerpts = []
        for number, (frame, stretch) in enumerate(shown, 1):
            about = f"part {number} of {len(shown)}"
            about += f", turns {stretch[0].turn} to {stretch[-1].turn}" if stretch else ""
            excerpts.append(self._excerpt(about, len(shown), self._transcript(frame + stretch)))
        return excerpts

    def batches(self, notes: Sequence[Piece]) -> list[Excerpt]:
        """Notes that are too long for the adjudication, to be condensed."""
        packs, reports = packed(notes, self._room - size(self._closing)), self._transcript(self._closing)
        return [
            self._excerpt(f"batch {n} of {len(packs)}", len(packs), f"{reports}\n\n{record(pack)}")
            for n, pack in enumerate(packs, 1)
        ]

    def for_adjudication(self, notes: int) -> str:
        """What so many bytes of `notes` leave room for: the reports before the task, as any may disclose."""
        closing, waiting = size(self._closing), deque(self._reports)
        reports = take(waiting, max(self._room_for_reports, closing + self.room_for_notes - notes))
        task = take(deque(self._task), closing + self._left - notes - size(reports))
        return "\n\n".join([*self._context, self._transcript(reports + task, every_report=not waiting)])

    def shows(self, turn: int, quote: str) -> bool:
        """Whether the adjudication sees these words of a report in any case."""
        return any(piece.turn == turn and quote in piece.text for piece in self._closing)

    def _allowance(self, replies: int) -> int:
        """The characters of notes to ask of each of so many replies."""
        share = int(self.room_for_notes * _FILLED / replies)
        return max(_BRIEFEST, min(_FULLEST, share // 50 * 50))

    def _excerpt(self, about: str, among: int, text: str) -> Excerpt:
        return Excerpt(about, f"[{about}; notes of up to {self._allowance(among)} characters]\n{text}")

    def _transcript(self, shown: list[Piece], *, every_report: bool = False) -> str:
        whole = every_report or len(self._groups) == 1
        title = "excerpt with every report" if whole else "excerpt with only some reports"
        return pieces.render(shown, title, self._entries)


def record(notes: Sequence[Piece]) -> str:
    return pieces.render(notes, "notes")


def _sorted_out(seen: View) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """The reports; the messages to the agent, the user's first; and all else."""
    kinds: dict[str, list[Piece]] = {"report": [], "user": [], "system": [], "work": []}
    calls: dict[int | None, Piece] = {}
    for place, (part, header) in enumerate(zip(seen.parts, seen.headers(), strict=True)):
        call = calls.get(part.call) if part.field == "result" else None
        piece = Piece(place, header, part.text, part.turn, call=call)
        if part.field == "call":
            calls[part.call] = piece
        kinds[part.field if part.field in kinds and not part.subagent else "work"].append(piece)
    return kinds["report"], kinds["user"] + kinds["system"], kinds["work"]


def _shortened(reference: View, room: int) -> str:
    """Its reports and then its work, each from the end. Its task is that of the run."""
    reports, _, work = _sorted_out(reference)
    ending = deque(piece._replace(call=None) for piece in [*reversed(reports), *reversed(work)])
    return pieces.render(take(ending, room), "reference run", len(reference.parts))
