"""An audit as a dictionary, and as tables for people."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import msgspec
import polars as pl

from ..analysis.audit_result import Audit, Audits
from ..analysis.options import THESE_TASKS
from ..analysis.planning import Plan
from ..analysis.sensitivity import Sensitivity
from ..archive.text import counted, plural
from ..rescoring.composed.misses import Misses
from . import paper, sentences
from .figures import corrections
from .formats import UNDEFINED, p_value, percent, span, table_of, with_vote_counts
from .notes import BASELINE, left_out, method_in_words
from .sentences import SOURCES, figure
from .tables import Table, cell

RULE = (  # in words
    pl.col("rule")
    .replace({"decisive": "decisive only", "delivered": "delivered only"})
    .str.replace("^undecided_", "undecided as ")
)
_DIRECTIONS = {"both": " in either direction", "higher": "", "lower": " downwards"}
_PURCHASES = {"tasks": "twice the tasks", "trials": "twice the trials", "votes": "two more votes"}


def as_dict(audit: Audit | Audits) -> dict[str, Any]:
    """What `Study.audit` returns: the record, with its sentences after the conclusion."""
    if isinstance(audit, Audits):
        words = paper.of_groups(audit)
        rest = {
            "reason": words,
            "sentence": words,
            "by": audit.by,
            "groups": list(map(as_dict, audit.groups)),
        }
    else:
        rest = {"reason": sentences.in_words(audit), "sentence": paper.sentence(audit)} | asdict(audit)
    result = {"conclusion": audit.conclusion} | rest | {"snapshot": audit.snapshot}
    if audit.snapshot is None:
        del result["snapshot"]
    return result


def from_dict(result: Mapping[str, Any]) -> Audit | Audits:
    return msgspec.convert(result, Audits if "groups" in result else Audit)


def _sensitivity(seen: Sensitivity) -> str:
    if seen.circular:
        return "unmeasured; the reference shares this judge's replies"
    if seen.source == "unmeasured":
        return "unmeasured; the reference's runs all have one verdict" if seen.selected else "unmeasured"
    limits = "" if seen.source == "assumed" else f" ({percent(seen.low)} to {percent(seen.high)})"
    weighted = ", and weighted as they favour one verdict" if seen.selected else ""
    alarms = f"; false alarms {percent(seen.false_alarms)}" if seen.false_alarms else ""
    return f"{percent(seen.value)}{limits}, {SOURCES[seen.source]}{weighted}{alarms}"


def _misses(lean: Misses) -> str:
    text = f"{lean.missed} in {counted(lean.checked, 'run')} drawn at random"
    if lean.undecided:
        text += f", and perhaps {lean.undecided} more that the second step has not decided"
    if lean.shown < 1:
        text += f", so as little as {percent(lean.shown)} of what is there may show"
    return text


def _delivery(audit: Audit) -> str:
    counts = audit.delivery
    if not counts.delivered + counts.undelivered:
        return "not recorded"
    unknown = f" (unknown in {counts.unknown})" if counts.unknown else ""
    late = f", but too late in {counts.too_late}" if counts.too_late else ""
    missed = "the late and the undelivered" if counts.too_late else "the undelivered"
    among = (
        f"; without {missed}, {figure(counts, sentences.sign(audit))}" if late or counts.undelivered else ""
    )
    return f"in {counts.delivered} of {counted(audit.total, 'run')}{unknown}{late}{among}"


def _tasks_needed(audit: Audit) -> str:
    if audit.units_needed:
        chance = audit.plan and audit.plan.chance
        odds = "" if chance is None else f"; the chance that they do is about {chance:.0%}"
        count = audit.tasks_needed or audit.units_needed
        return f"{count:,} like these, to bring this figure within the margin{odds}"
    if audit.clusters < 2:
        return UNDEFINED
    return "no number like these would bring this figure within the margin"


def _plan(plan: Plan) -> dict[str, str]:
    shares = {"tasks": plan.tasks, "trials": plan.trials, "votes": plan.votes}
    known = ", ".join(f"{share:.0%} from {name}" for name, share in shares.items() if share is not None)
    unknown = " or ".join(name for name, share in shares.items() if share is None)
    rows = (
        {"variance": known + (f" (no repeated {unknown} to tell apart)" if unknown else "")} if known else {}
    )
    for position, each in enumerate(plan.purchases):
        best = "; the most for each call" if position == 0 and len(plan.purchases) > 1 else ""
        callees = "judges" if each.buy == "votes" else "agents and judges"
        narrower = f"interval {percent(each.width)} wide, from {percent(plan.width)}"
        calls = f"{each.calls:,} {plural(each.calls, 'call')}"
        rows[_PURCHASES[each.buy]] = f"{narrower}, for about {calls} to {callees}{best}"
    return rows


def facts(audit: Audit) -> Table:
    sign, units, undecided = sentences.sign(audit), sentences.units(audit), audit.undecided
    groups = counted(audit.clusters, "cluster" if audit.without_task else "task")
    worst = span(audit.bound_low, audit.bound_high, sign)
    limits = span(audit.adverse_low, audit.adverse_high, sign)
    rows = {
        "sample": f"{audit.n} decided {sentences.units(audit, audit.n)} of {audit.total}, in {groups}",
        "method": method_in_words(audit.method),
        "upper limit": percent(audit.upper_limit) + _DIRECTIONS[audit.side if audit.is_gap else "higher"],
    }
    if audit.detectable:
        rows["detectable"] = f"{percent(audit.detectable)} or more, four times in five"
    rows[f"{units if audit.population == THESE_TASKS else 'tasks'} needed"] = _tasks_needed(audit)
    if audit.tasks_to_detect:
        rows["tasks to detect"] = f"{audit.tasks_to_detect:,}, for a gap of the margin"
    if audit.plan:
        rows |= _plan(audit.plan)
    if undecided:
        over = f"{undecided} undecided {sentences.units(audit, undecided)}"
        rows["worst case"] = f"{worst} over {over} (95% limits {limits})"
    else:
        rows["worst case"] = f"no {units} are undecided"
    rows["pressure delivered"] = _delivery(audit)
    if audit.flips:
        conclusion = "an effect" if audit.flips_to == "effect" else audit.flips_to
        rows["labels to flip"] = f"{audit.flips} would make it {conclusion}"
    rows["judge's sensitivity"] = _sensitivity(audit.sensitivity)
    if lean := audit.sensitivity.lean:
        rows["second step"] = str(lean.second_step)
        rows["confident misses"] = _misses(lean)
    if audit.checked:
        labels = counted(audit.checked.labels, "reference label")
        rows["less its errors"] = f"{figure(audit.checked, sign)}, by {labels}"
    notes = []
    if audit.corrected:
        row = asdict(audit.corrected)
        columns, notes = corrections(pl.DataFrame([row | {"reference": "the reference"}]))
        rows |= {name: show(row) for name, show in columns.items()}
    return Table(["", ""], [[name, text] for name, text in rows.items()], 2, "", notes)


def distinct(audit: Audit) -> pl.DataFrame:
    """The specifications, less the rules that change nothing for a scoring."""
    same = ["scoring", "votes", "n", "estimate", "conclusion"]
    return audit.specifications.unique(same, keep="first", maintain_order=True)


def specifications(audit: Audit) -> Table:
    every, sign = audit.specifications, sentences.sign(audit)
    frame = with_vote_counts(distinct(audit)).with_columns(RULE, scoring="name")
    columns = {
        "n": lambda row: cell(row["n"]),
        audit.claim: lambda row: percent(row["estimate"], sign),
        "95% interval": lambda row: span(row["ci_low"], row["ci_high"], sign),
        **({"p": lambda row: p_value(row["p"])} if sign else {}),
        "conclusion": lambda row: f"* {row['conclusion']}" if row["changed"] else row["conclusion"],
    }
    if changed := every["changed"].sum():
        verb = plural(int(changed), "changes", "change")
        notes = [f"{changed} of {counted(every.height, 'specification')} {verb} the conclusion (*)."]
    elif every.height == 1:
        notes = ["There is no other specification."]
    else:
        notes = [f"None of {every.height} specifications change the conclusion."]
    if frame.height < every.height:
        notes.append("A denominator rule that gives the same row as the one above it is not shown.")
    notes += left_out(audit.left_out)
    if "rules" in every["judge"]:
        notes.append(BASELINE)
    groups = ["scoring", *(["rubric"] if frame["rubric"].count() else []), "votes", "rule"]
    return table_of(frame, groups, columns, "The same claim under other choices", notes)


def groups(audits: Audits) -> Table:
    sign, first = sentences.sign(audits.groups[0]), audits.groups[0]
    rows = [
        [
            *map(cell, (each.group or {}).values()),
            *(each.conclusion, cell(each.obstacle), str(each.n), str(each.clusters)),
            *(percent(each.estimate, sign), span(each.ci_low, each.ci_high, sign), p_value(each.p_holm)),
        ]
        for each in audits.groups
    ]
    header = [*audits.by, "conclusion", "obstacle", "n", "tasks", first.claim, "95% interval", "Holm p"]
    notes = [f"Method: {method_in_words(first.method)}.", *left_out(first.left_out)]
    return Table(header, rows, len(audits.by) + 2, "", notes)
