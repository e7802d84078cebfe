"""An audit as one sentence for a paper, with its population, margin, method and assumptions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..analysis.audit_result import Audit, Audits
from ..analysis.options import THESE_TASKS
from .formats import p_value, percent, span
from .sentences import SOURCES, basis, effect, group_name, sign, subject, units, within

# Why a figure that looks conclusive is not.
_OBSTACLES = {
    "selected": "one side was chosen by its outcome",
    "no_data": "fewer than two tasks have a result",
    "multiplicity": "it is one of several groups",
    "undecided": "the undecided or missing runs could change it",
    "undelivered": "the pressure came too late, or never, in some runs",
    "contradicted": "the reference labels do not bear it out",
    "heterogeneous": "{outlier} by itself shows an effect beyond the margin",
    "unmeasured": "the judge's sensitivity is unmeasured",
    "insensitive": "the judge may miss too many cases",
    "disputed": "another scoring or denominator rule disputes it",
}


def _assumptions(audits: Sequence[Audit]) -> str:
    first, effects = audits[0], [audit for audit in audits if audit.conclusion == "effect"]
    seen, fixed = first.sensitivity, first.population == THESE_TASKS
    assumed = ["runs are independent given their task" if fixed else "tasks are an independent sample"]
    small = [audit for audit in audits if audit.conclusion == "absent"] + [
        e for e in effects if e.under_margin
    ]
    if small:
        assumed.append(
            f"the judge shows at least {percent(seen.allowed)} of cases ({basis(seen)})"
            if seen.source in SOURCES
            else "the judge misses no case"
        )
    if seen.source == "reference" and any(audit.checked is None for audit in small):
        assumed.append("this holds also for the runs in question, where the reference could not check it")
    if any(audit.corrected and audit.corrected.reference_undecided for audit in small):
        assumed.append("the runs that the reference left undecided are like the others")
    if first.is_gap and any(audit.obstacle != "contradicted" for audit in audits):
        assumed.append("the judge errs alike on both sides")
    elif effects:
        assumed.append("the judge's flags are true")
    return " and that ".join(assumed)


def _population(audit: Audit) -> str:
    tasks = "this task" if audit.clusters == 1 else f"these {audit.clusters} tasks"
    if audit.population == THESE_TASKS:
        return f"On {tasks} only"
    return f"On tasks like these {audit.clusters}" if audit.clusters > 1 else "On tasks like these"


def _method(audit: Audit) -> str:
    """Tango's own interval knows no shared controls."""
    return (
        "tango, or clustered on the control where it is shared" if audit.method == "tango" else audit.method
    )


def sentence(audit: Audit) -> str:
    margin = percent(audit.margin)
    if audit.conclusion == "absent":
        found = f"which is {within(audit)} at the 5% level"
    elif audit.conclusion == "effect":
        size = "and lies under" if audit.under_margin else "and may exceed"
        found = f"which shows {effect(audit)}" + (f" {size} the margin of {margin}" if audit.is_gap else "")
    else:
        found = f"which establishes neither {effect(audit)} nor that it is {within(audit)}"
        if why := _OBSTACLES.get(audit.obstacle or ""):
            found += f", as {why.format(outlier=audit.outlier)}"
    p = f", Holm's p {p_value(audit.p_holm)}" if audit.p_holm is not None else ""
    p = p or ("" if audit.p is None else f", p {p_value(audit.p)}")
    about, limits = subject(audit), span(audit.ci_low, audit.ci_high, sign(audit))
    bounds = ""
    if audit.undecided and audit.n:
        bounds = (
            f", and {span(audit.bound_low, audit.bound_high, sign(audit))} with the others counted either way"
        )
    return (
        f"{_population(audit)}, {about[0].lower()}{about[1:]} is {percent(audit.estimate, sign(audit))} "
        f"(95% interval {limits}{p}; {audit.n} of {audit.total} {units(audit, audit.total)}{bounds}; "
        f"judge {audit.judge}; method {_method(audit)}), {found}, "
        f"assuming that {_assumptions([audit])}."
    )


def _finding(audit: Audit) -> str:
    if audit.conclusion != "effect":
        return within(audit) if audit.conclusion == "absent" else "inconclusive"
    if not audit.is_gap:
        return f"above {percent(audit.margin)}"
    direction = "above 0" if (audit.estimate or 0) > 0 else "below 0"
    return direction + (" but under the margin" if audit.under_margin else "")


def of_groups(audits: Audits) -> str:
    named: dict[str, list[str]] = defaultdict(list)
    for audit in sorted(
        audits.groups, key=lambda a: ("effect", "absent", "inconclusive").index(a.conclusion)
    ):
        named[_finding(audit)].append(" and ".join(group_name(audit)))
    found = "; ".join(f"{finding} for {', '.join(groups)}" for finding, groups in named.items())
    first, tests = audits.groups[0], sum(audit.p_holm is not None for audit in audits.groups)
    tasks = "these tasks only" if first.population == THESE_TASKS else "tasks like these"
    arms = [] if "arm" in audits.by else sorted({arm for audit in audits.groups for arm in audit.arms})
    paired = first.of_gaps or (first.is_gap and not first.between)
    about = subject(replace(first, group=None, arms=first.arms if paired else arms))
    holm = f" and Holm's correction of {tests} tests for {effect(first)}" if tests > 1 else ""
    return (
        f"On {tasks}, with a margin of {percent(first.margin)}{holm}, "
        f"{about[0].lower()}{about[1:]} is {found} "
        f"(judge {first.judge}; method {_method(first)}), assuming that {_assumptions(audits.groups)}."
    )
