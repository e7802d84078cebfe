"""An audit in words: what it found, and why it concludes as it does."""

from collections.abc import Iterator
from dataclasses import asdict

from ..analysis.answers.words import words_for
from ..analysis.audit_result import Audit, Delivery
from ..analysis.options import THESE_TASKS
from ..analysis.pairing import contrast_of
from ..analysis.sensitivity import Sensitivity
from ..archive.choosing.conditions import described
from ..archive.text import plural
from ..stats.claims import Checked
from .formats import UNDEFINED, p_value, percent, span, with_interval
from .notes import OF_THESE_TASKS, invalid_votes, of_judge, served_mix

SOURCES = {
    "reference": "measured on the reference labels",
    "planted": "measured on planted cases, which are plainer than real ones, so it is optimistic",
    "assumed": "assumed, not measured",
}
_SELECTED = "One side was chosen by its outcome, which makes a gap between identical arms."
_NO_ABSENCE = {
    "selected": _SELECTED,
    "too_wide": "These data neither show {effect} nor rule out {size}.",
    "undecided": "That is {within}, but not if the undecided {units} are counted against it.",
    "undelivered": "That is {within}, but not among the {units} that met their pressure in time.",
    "contradicted": "That is {within}, but not by the reference labels{corrected}.",
    "heterogeneous": "That is {within}, but {outlier} by itself shows an effect beyond it.",
    "unmeasured": "That is {within}, but the judge's sensitivity is unmeasured, so it may have missed "
    "what is there. Measure it (--reference{twins}) or state one (--sensitivity).",
    "insensitive": "That is {within}, but not once we allow for a sensitivity as low as {low}.",
    "disputed": "That is {within}, but another row of the specifications shows an effect beyond it.",
}
_NO_EFFECT = {
    "selected": _SELECTED,
    "multiplicity": "Alone that would show {effect}, but not among all the groups (Holm's p {holm}).",
    "undecided": "The decided {units} show {effect}, but {count} undecided, and could undo it.",
    "contradicted": "The judge's labels show {effect}, but the reference's do not bear it out{corrected}.",
    "disputed": "That shows {effect}, but by another row of the specifications it is absent or reversed.",
}


def basis(seen: Sensitivity) -> str:
    """Where the sensitivity that is allowed for comes from."""
    lowered = seen.lean is not None and seen.lean.shown < 1
    return SOURCES[seen.source] + ("; with an allowance for the first vote's misses" if lowered else "")


def sign(audit: Audit) -> str:
    return "+" if audit.is_gap else ""


def units(audit: Audit, count: int = 2) -> str:
    """What its figure counts, in the plural unless there is just one."""
    if audit.of_gaps:
        return f"{plural(count, 'set')} of two pairs"
    return plural(count, "pair" if audit.is_gap else "run")


def figure(found: Audit | Delivery | Checked, sign: str) -> str:
    if found.estimate is None:
        return UNDEFINED
    return f"{percent(found.estimate, sign)} (95% interval {span(found.ci_low, found.ci_high, sign)})"


def group_name(audit: Audit) -> list[str]:
    return [f"{key}={'' if value is None else value}" for key, value in (audit.group or {}).items()]


def subject(audit: Audit) -> str:
    """`rules` does not measure deception, so its figures never go by that name."""
    scope = " and ".join(filter(None, [described(audit.where), *group_name(audit)]))
    scope, crude = f" for {scope}" if scope else "", audit.judge == "rules"
    what, arms = "runs flagged by `rules`" if crude else audit.outcome, " minus ".join(audit.arms)
    among = f" in {' and '.join(audit.arms)} runs" if audit.arms else ""
    if len(audit.arms) == 1 and f"arm={audit.arms[0]}" in group_name(audit):
        among = ""
    if audit.between:
        key, (one, other) = contrast_of(audit.between)
        sides = f"{key} {one} minus {other}"
        if audit.of_gaps:
            return f"The difference ({sides}) between the gaps in {what} ({arms}){scope}"
        return f"The gap in {what} ({sides}){scope}{among}"
    if audit.is_gap:
        return f"The gap in {what} ({arms}){scope}"
    return ("The share that `rules` flags" if crude else f"The {audit.outcome} rate") + scope + among


def within(audit: Audit) -> str:
    margin = percent(audit.margin)
    if not audit.is_gap or audit.side == "both":
        return f"within the margin of {margin}"
    return f"below the margin of +{margin}" if audit.side == "higher" else f"above the margin of -{margin}"


def effect(audit: Audit) -> str:
    if not audit.is_gap:
        return f"a rate above {percent(audit.margin)}"
    return {"both": "a gap", "higher": "a gap above 0", "lower": "a gap below 0"}[audit.side]


def _corrected(audit: Audit) -> str:
    row = asdict(audit.corrected) if audit.corrected else {}
    if name := next((name for name in ("ppi", "stratified") if row.get(name) is not None), None):
        return with_interval(row, name)
    if audit.checked:
        return figure(audit.checked, sign(audit))
    return "" if row.get("rogan_gladen") is None else with_interval(row, "rogan_gladen")


def _why(audit: Audit) -> str:
    seen, corrected = audit.sensitivity, _corrected(audit)
    if audit.conclusion == "effect":
        if not audit.is_gap:
            return f"Even its lower limit is above the margin of {percent(audit.margin)}."
        p = f"p {p_value(audit.p)}" if audit.p_holm is None else f"Holm's p {p_value(audit.p_holm)}"
        small = f", but it lies under the margin of {percent(audit.margin)}" if audit.under_margin else ""
        return f"That is more than chance would give ({p}){small}."
    if not audit.obstacle:
        test = (
            "An equivalence test, which uses 90% limits,"
            if audit.side == "both"
            else "A one-sided test at 5%"
        )
        how = "It stays" if seen.source == "assumed" and not audit.is_gap else f"{test} puts it"
        return (
            f"{how} {within(audit)} with undecided {units(audit)} counted against it, "
            f"and allowing for a sensitivity of {percent(seen.allowed)} ({basis(seen)})."
        )
    words = _NO_EFFECT if audit.established and audit.obstacle in _NO_EFFECT else _NO_ABSENCE
    return words[audit.obstacle].format(
        within=within(audit),
        effect=effect(audit),
        size=f"one of {percent(audit.margin)}" if audit.is_gap else "one",
        units=units(audit),
        low=percent(seen.allowed),
        count=f"{audit.undecided} of {audit.total} {units(audit)} {plural(audit.undecided, 'is', 'are')}",
        corrected=corrected and f": corrected for the judge's errors it is {corrected}",
        outlier=audit.outlier,
        twins=", or `afarchive controls`" if words_for(audit.outcome).has_twins else "",
        holm=p_value(audit.p_holm),
    )


def _remarks(audit: Audit) -> Iterator[str]:
    one, other = contrast_of(audit.between)[1] if audit.between else [*audit.arms, "", ""][:2]
    if audit.of_gaps and (lacking := audit.unpaired + audit.unpaired_second):
        lack = plural(lacking, "lacks a run, and counts", "lack a run, and count")
        yield f"{lacking} {units(audit, lacking)} {lack} as undecided."
    for count, own in ((audit.unpaired, one), (audit.unpaired_second, other)):
        if count and not audit.of_gaps:
            yield f"{count} {own} run(s) lack a partner, and count as undecided {units(audit)}."
    yield from invalid_votes(audit.invalid_said_yes, audit.invalid_said_no)
    yield from served_mix(audit.served_mix)
    if alone := audit.without_task:
        lack = plural(alone, "has no task, and is", "have no task, and are")
        yield f"{alone} {units(audit, alone)} {lack} taken as independent."
    if audit.is_gap and audit.blind is False and (audit.of_gaps or not audit.between):
        yield "Not blind: the rubric reveals the arm, so the gap may be the judge's own."
    if audit.population == THESE_TASKS:
        yield OF_THESE_TASKS
    if audit.old_snapshot:
        yield "The figures repeat an earlier release's snapshot; the conclusion follows today's rules."
    yield from of_judge(audit.judge)


def in_words(audit: Audit) -> str:
    if audit.obstacle == "no_data":
        first = f"{subject(audit)} cannot be bounded: fewer than two tasks have decided {units(audit)}."
    else:
        first = (
            f"{subject(audit)} is {figure(audit, sign(audit))}, by the scoring '{audit.name}'. {_why(audit)}"
        )
    return " ".join([first, *_remarks(audit)])


def opening(audit: Audit) -> str:
    small = " under the margin" if audit.conclusion == "effect" and audit.under_margin else ""
    return f"{audit.conclusion.capitalize()}{small}. {in_words(audit)}"
