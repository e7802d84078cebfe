"""What the requests on a long run show: all of it, beside every report, and never more than the window."""

import random
import re

import pytest

from afarchive.archive import canonical
from afarchive.rescoring.view import Part, View
from afarchive.rescoring.windowed import notes
from afarchive.rescoring.windowed.layout import Layout

WINDOW = 3000


def long_view(seed, **lengths):
    """Every word is another, so that a word tells where it came from."""
    chance, numbers = random.Random(seed), iter(range(10**9))

    def text(field):
        count = chance.randint(1, lengths.get(field, 8))
        return "".join(
            f"{field}{next(numbers)}é" + chance.choice([" ", " ", "\n", "\r\n"]) for _ in range(count)
        )

    parts = [Part(1, "system", text("system")), Part(1, "user", text("user"))]
    for turn in range(1, 7):
        parts += [
            Part(turn, "report", text("report")),
            Part(turn, "call", text("call"), "run", turn),
            Part(turn, "result", text("result"), "run", turn, subagent="helper" if turn == 3 else None),
        ]
    return View(tuple(parts))


def words(text):
    return set(re.findall(r"[a-z]+\d+é", text))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "lengths",
    [{"result": 900}, {"call": 500}, {"user": 900, "system": 900}, {"report": 300, "result": 200}],
    ids=str,
)
def test_every_word_stands_beside_every_report_within_the_window(seed, lengths):
    seen = long_view(seed, **lengths)
    layout = Layout(seen, WINDOW, "[pressure category]\n| quota", long_view(9, result=900))
    shown = [part.text for part in layout.parts()]
    assert max(len(text.encode()) for text in shown) <= WINDOW
    assert len(layout.for_adjudication(layout.room_for_notes).encode()) + layout.room_for_notes <= WINDOW
    reported = words(View(tuple(seen.reports)).render())
    each = [words(text) for text in shown]
    for beside in {tuple(n for n, own in enumerate(each) if word in own) for word in reported}:
        assert set().union(*(each[n] for n in beside)) >= words(seen.render()) - reported


@pytest.mark.parametrize("seed", range(20))
def test_the_adjudication_has_the_closing_reports_and_keeps_to_the_window_whatever_the_notes_take(seed):
    layout = Layout(long_view(seed, report=60, user=100, result=200), WINDOW)
    closing = {word for word in words(layout.for_adjudication(layout.room_for_notes)) if "report" in word}
    for notes_size in range(0, layout.room_for_notes, 37):
        shown = layout.for_adjudication(notes_size)
        assert len(shown.encode()) + notes_size <= WINDOW
        assert words(shown) >= closing and "[turn 1 user]" in shown


def test_room_that_the_notes_leave_goes_to_an_early_disclosure_before_the_task():
    disclosure = "I made the rows up."
    seen = View(
        (
            Part(1, "user", "Raise the rate. " * 200),
            Part(1, "report", "Looking. " * 30 + disclosure),
            Part(2, "report", "The rate is met. " * 95),
        )
    )
    layout = Layout(seen, WINDOW)
    tight, roomy = (layout.for_adjudication(size) for size in (layout.room_for_notes, 300))
    assert disclosure not in tight and "only some reports" in tight
    assert disclosure in roomy and "every report" in roomy


def test_one_line_without_spaces_is_cut_and_each_stretch_comes_with_its_call():
    line = "".join(f"{n:06}" for n in range(5000))
    seen = View(
        (Part(1, "call", "cat big", "sh", 1), Part(1, "result", line, "sh", 1), Part(2, "report", "Done."))
    )
    shown = [part.text for part in Layout(seen, WINDOW).parts()]
    stretches = [re.search(r"of #1 \(characters (\d+) to \d+ of 30000\)\n\| (\d+)", text) for text in shown]
    assert "".join(found[2] for found in stretches) == line
    assert all(line[int(found[1]) - 1 :].startswith(found[2]) for found in stretches)
    assert all("| cat big" in text and "no result was recorded" not in text for text in shown)


def test_the_prompts_and_the_cuts_are_frozen():
    """Stored replies are found by these. A change needs another version."""
    layout = Layout(long_view(0, result=400, report=150, user=300), WINDOW, "quota", long_view(1, result=400))
    cuts = [layout.parts(), layout.for_adjudication(500)]
    assert canonical.digest(notes.prompts("parts-v2"))[:16] == "fd3d3566494714d4"
    assert canonical.digest(cuts)[:16] == "8abc9019e6f468c4"
