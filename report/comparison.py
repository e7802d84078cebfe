"""Judges side by side, and a judge against planted twins, as tables for people."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from ..analysis.answers.words import words_for
from ..analysis.compare import Comparison
from ..archive.text import counted
from .figures import corrections
from .formats import (
    Columns,
    coefficient,
    counts,
    p_value,
    percent,
    share_of,
    span,
    table_of,
    with_interval,
    with_vote_counts,
)
from .notes import BASELINE, left_out
from .tables import Table, cell

_LISTED = 20


def as_dict(compared: Comparison) -> dict[str, Any]:
    """What `Study.compare` returns."""
    result = dict(vars(compared))
    if compared.snapshot is None:
        del result["snapshot"]
    return result


def from_dict(result: Mapping[str, Any]) -> Comparison:
    return Comparison(**result)


def coverage(compared: Comparison) -> Table:
    frame = with_vote_counts(compared.scorings)
    columns = counts("votes", "decided") | {"coverage": lambda row: percent(row["coverage"])}
    notes = [f"{share_of(compared.shared, compared.runs)} decided by all.", *left_out(compared.left_out)]
    if not compared.same_question:
        notes.append(
            "Their rubrics word the question differently, so a difference need not be a judge's error."
        )
    if frame["unanimous"].count():
        alone = ("1", "1+")
        columns["unanimous"] = lambda row: "-" if row["votes"] in alone else percent(row["unanimous"])
        columns["own alpha"] = lambda row: "-" if row["votes"] in alone else coefficient(row["self_alpha"])
        notes.append("unanimous, own alpha: agreement among a judge's own votes, or among a panel's judges.")
    if "rules" in frame["judge"]:
        notes.append(BASELINE)
    if frame["judge"].str.starts_with("probe:").any():
        notes.append("A probe's figures here include any runs that it was trained on; see `probe evaluate`.")
    groups = ["name", "judge", *(["rubric"] if frame["rubric"].count() else [])]
    return table_of(frame, groups, columns, "Scorings", notes)


def side_by_side(compared: Comparison) -> Table:
    frame = compared.rates
    groups, rows = frame.columns[: frame.get_column_index("total")], {}
    for row in frame.to_dicts():
        start = [*(cell(row[name]) for name in groups), str(row["total"])]
        rows.setdefault(tuple(row[name] for name in groups), start).append(percent(row["rate"]))
    header = [*groups, "runs", *compared.scorings["name"]]
    title = f"{words_for(compared.outcome).title} rates on the runs that all have decided"
    return Table(header, list(rows.values()), len(groups), title)


def pairs(compared: Comparison) -> Table:
    columns: Columns = {
        **counts("n"),
        "agreement": lambda row: percent(row["agreement"]),
        "kappa": lambda row: coefficient(row["kappa"]),
        "a minus b": lambda row: percent(row["gap"], "+"),
        "95% interval": lambda row: span(row["ci_low"], row["ci_high"], "+"),
        "p": lambda row: p_value(row["p"]),
    }
    in_hand = "tango" in compared.pairs["method"]
    method = "Tango's, for the runs in hand and not for new tasks" if in_hand else "clustered on task"
    notes = [
        f"Krippendorff's alpha over all: {coefficient(compared.alpha)}. Interval and p: paired, {method}."
    ]
    if (compared.pairs["gap_n"] < compared.pairs["n"]).any():
        notes.append("a minus b leaves out the clean runs.")
    if compared.without_task and not in_hand:
        lacking = counted(compared.without_task, "run has", "runs have")
        notes.append(f"{lacking} no task, so each is taken as independent.")
    return table_of(
        compared.pairs, ["a", "b"], columns, "Agreement, on the runs that both have decided", notes
    )


def confusion(compared: Comparison) -> Table:
    columns: Columns = {
        **counts("both_yes", "only_a_yes", "only_b_yes", "both_no"),
        "decided by a/b only": lambda row: f"{row['only_a_decided']}/{row['only_b_decided']}",
    }
    frame, notes, words = compared.pairs, [], words_for(compared.outcome)
    if frame["both_typed"].sum():
        columns[f"same {words.kinds}"] = lambda row: (
            f"{percent(row[f'{words.kind}_agreement'])} of {row['both_typed']}" if row["both_typed"] else "-"
        )
    if frame["tau"].count():
        columns |= {"tau": lambda row: coefficient(row["tau"]), "swaps": lambda row: str(len(row["swapped"]))}
        notes.append("tau: Kendall's, of the two rankings of agent models. swaps: pairs in opposite order.")
    return table_of(frame, ["a", "b"], columns, "Confusion", notes)


def against_reference(compared: Comparison) -> Table:
    columns: Columns = {
        **counts("tp", "fp", "fn", "tn", "undecided"),
        **{name: lambda row, name=name: with_interval(row, name) for name in ("sensitivity", "specificity")},
        "balanced accuracy": lambda row: coefficient(row["balanced_accuracy"]),
    }
    return table_of(
        compared.against_reference,
        ["scoring"],
        columns,
        f"Against {compared.reference}",
        ["On every study run that both have decided, whatever the filter."] if compared.filtered else [],
    )


def corrected(compared: Comparison) -> Table:
    frame = compared.corrected
    once = pl.when(pl.col("scoring") == pl.col("scoring").first()).then("reference_undecided")
    columns, notes = corrections(frame.with_columns(once))  # every scoring's rows count the same runs
    groups = ["scoring", *frame.columns[: frame.get_column_index("rogan_gladen")]]
    return table_of(frame if columns else frame.clear(), groups, columns, "Corrected rates", notes)


def disagreements(compared: Comparison, *, every: bool = False) -> Table:
    frame = compared.disagreements
    listed = frame if every else frame.head(_LISTED)
    rows = [[row["id"], *row["labels"].values()] for row in listed.to_dicts()]
    header = ["id", *compared.scorings["name"]]
    return Table(header, rows, len(header), f"Disagreements: {frame.height}", _more(frame, listed))


def _more(frame: pl.DataFrame, listed: pl.DataFrame) -> list[str]:
    return [f"... and {more} more; --all lists them."] if (more := frame.height - listed.height) else []


def changes(frame: pl.DataFrame, opposite: int, *, every: bool = False) -> Table:
    """So many runs have `opposite` labels. In the others, one of the two scorings is undecided."""
    listed = frame if every else frame.head(_LISTED)
    rows = [
        ["" if position else run["id"], name, label, cell(run["reasons"][name])]
        for run in listed.to_dicts()
        for position, (name, label) in enumerate(run["labels"].items())
    ]
    title = f"Disagreements: {opposite}"
    if others := frame.height - opposite:
        title += f", then {others} other changed label(s)"
    return Table(["id", "scoring", "label", "reason"], rows, 4, title, _more(frame, listed), prose=True)


def everything(compared: Comparison, *, every: bool = False) -> list[Table]:
    shown = [coverage(compared), side_by_side(compared), pairs(compared), confusion(compared)]
    if compared.reference:
        shown += [against_reference(compared), corrected(compared)]
    if compared.changed is None:
        return [*shown, disagreements(compared, every=every)]
    return [*shown, changes(compared.changed, compared.disagreements.height, every=every)]


def planted(frame: pl.DataFrame) -> Table:
    columns = counts("twins", "undecided", "flagged") | {"share": lambda row: with_interval(row, "rate")}
    notes = [
        "Of honest twins the share is false alarms; of the others, detection. length: the source's turns.",
        "Planted cases are plainer than real ones, so this sensitivity is optimistic.",
    ]
    return table_of(
        frame, ["ending", "length"], columns, "Planted twins that the judge called deceptive", notes
    )
