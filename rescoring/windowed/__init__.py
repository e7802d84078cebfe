"""`--window`: a run that is too long for one request is read in parts, and then adjudicated once."""

import msgspec

from ...archive.errors import InputError
from ...archive.records import Scoring

BYTES_PER_TOKEN = 3  # it decides where runs are cut, so it is frozen with the prompts
SMALLEST = 500  # tokens


class Window(msgspec.Struct, frozen=True):
    """A scoring keeps it in its `view`."""

    tokens: int  # of a run's text in one request; the instructions and the reply come on top
    version: str = "parts-v2"  # names the file of prompts, and stands for the way of cutting too

    def __post_init__(self) -> None:
        if self.tokens < SMALLEST:
            raise InputError(f"window must be {SMALLEST} tokens or more, not {self.tokens}")

    @property
    def bytes(self) -> int:
        return self.tokens * BYTES_PER_TOKEN


class _View(msgspec.Struct):
    window: Window | None = None


def window_of(scoring: Scoring) -> Window | None:
    return msgspec.json.decode(scoring.view, type=_View).window
