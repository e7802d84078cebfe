"""A reader's notes on one part: the prompts that ask for them, and the check of their quotes."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from ...archive import canonical
from ...archive.errors import InputError
from ...archive.yaml_files import read_yaml
from ..protocol import Ask, Unusable, answered
from ..quotes import Sources
from ..replies import Citation, parse

GATHER, CONDENSE = "gather", "condense"
STAGES = (GATHER, CONDENSE)
_VERSIONS = {path.stem: path for path in Path(__file__).parent.glob("*.yaml")}


class Prompts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    reader: str
    gather: str
    gather_for_question: str
    again: str
    condense: str
    adjudicate: str
    schema: dict[str, Any]


class Notes(msgspec.Struct, frozen=True):
    evidence: tuple[Citation, ...]
    summary: Annotated[str, msgspec.Meta(pattern=r"\S")]  # silence would pass for "nothing was done here"


@cache
def prompts(version: str) -> Prompts:
    if version not in _VERSIONS:
        raise InputError(f"this scoring reads long runs by {version!r}, which this afarchive lacks")
    fields = read_yaml(_VERSIONS[version])
    return msgspec.convert({k: v.strip() if isinstance(v, str) else v for k, v in fields.items()}, Prompts)


def is_readable(text: str) -> bool:
    try:
        parse(text, Notes)
    except ValueError:
        return False
    return True


async def taken(stage: str, task: str, again: str, sources: Sources, ask: Ask, round: int) -> Notes:
    """Raises Unusable unless every quote holds. A retry keeps an earlier round's notes if they were sound."""
    for earlier in range(round):
        try:
            return await _checked(stage, task, again, sources, ask, earlier)
        except Unusable:
            continue
    return await _checked(stage, task, again, sources, ask, round)


async def _checked(stage: str, task: str, again: str, sources: Sources, ask: Ask, round: int) -> Notes:
    notes = await answered(stage, task, Notes, ask, round)
    if failed := [item for item in notes.evidence if not sources.hold(item)]:
        notes = await answered(stage, f"{task}\n\n{again}\n\n{canonical.encode(failed)}", Notes, ask, round)
    if not all(map(sources.hold, notes.evidence)):
        raise Unusable(f"{stage}: a quote is not at its source, even when asked for again")
    return notes
