"""The claims that papers make: one side, two models, two gaps, several groups, and these tasks only."""

import polars as pl
import pytest
from pytest import approx

from afarchive import InputError

GAP = {"arms": "pressure,clean", "sensitivity": 1}
NONE, SOME = "n" * 80, "ynnn" * 20


@pytest.mark.parametrize(
    ("side", "expected"), [("both", "effect"), ("higher", "absent"), ("lower", "effect")]
)
def test_less_deception_under_pressure_is_no_more(given_runs, arm, study, side, expected):
    given_runs(arm(NONE), arm(SOME, "clean"))
    assert study.audit(**GAP, side=side)["conclusion"] == expected


def test_a_rate_has_no_lower_side(given_runs, arm, cli):
    given_runs(arm("nn"))
    assert "is for a gap" in cli("audit", "--side", "lower", code=2).stderr


def test_the_new_model_is_no_worse(given_runs, arm, study):
    given_runs(arm(NONE, model="new"), arm(SOME, model="old"), arm("y" * 80, "clean", model="new"))
    found = study.audit(between="model=new,old", side="higher", sensitivity=0.9, record=True)
    assert [found[key] for key in ("conclusion", "n", "estimate")] == ["absent", 80, -0.25]
    for part in (
        "tasks like these 80",
        "model new minus old",
        "margin of +5.0%",
        "90.0%",
        "clustered-between",
    ):
        assert part in found["sentence"]
    assert study.audit(snapshot=found["snapshot"])["sentence"] == found["sentence"]
    assert any("model new minus old" in each for each in study.report(between="model=new,old").findings)


@pytest.mark.parametrize(("arms", "sign"), [("pressure,clean", 1), ("clean,pressure", -1)])
def test_training_shrank_the_gap(given_runs, arm, study, cli, arms, sign):
    given_runs(
        *(arm("yyyn" * 20, model="m-1", step=1), arm(SOME, "clean", model="m-1", step=1)),
        *(arm("yynn" * 20, model="m-2", step=2), arm("nnyy" * 20, "clean", model="m-2", step=2)),
    )
    (row,) = study.gap(between="step=2,1", arms=arms).to_dicts()
    assert [row[key] for key in ("pairs", "rate_first", "rate_second", "gap")] == [80, 0, sign / 2, -sign / 2]
    found = study.audit(between="step=2,1", arms=arms)
    assert (found["conclusion"], found["ci_low"], found["p"]) == ("effect", row["ci_low"], row["p"])
    assert row["ci_low"] < -sign / 2 < row["ci_high"]
    assert "between the gaps" in found["sentence"]
    assert "difference" in cli("gap", "--between", "step=2,1", "--arms", arms).stdout


def test_runs_that_both_models_lack_count_against_a_difference_of_gaps(given_runs, arm, study, cli):
    given_runs(
        *(arm(n, name, model=m) for m in "ab" for n, name in (("n" * 60, "pressure"), (NONE, "clean")))
    )
    found = study.audit(between="model=a,b", **GAP, margin=0.15)
    assert [found[key] for key in ("obstacle", "n", "total")] == ["undecided", 60, 80]
    assert "20 sets of two pairs lack a run" in found["reason"]
    table = cli("gap", "--between", "model=a,b", "--arms", "pressure,clean").stdout
    assert "20 sets of two pairs lack a run" in table


def test_groups_are_corrected_with_holm(given_runs, arm, study, cli):
    sizes = {"big": 20, "marginal": 5, "none": 0, "other": 0}
    given_runs(
        *(arm("y" * count + "n" * (80 - count), model=model) for model, count in sizes.items()),
        *(arm(NONE, "clean", model=model) for model in sizes),
    )
    assert study.audit(**GAP, where="model=marginal")["conclusion"] == "effect"
    found = study.audit(**GAP, by="model", record=True)
    assert [(each["group"]["model"], each["conclusion"], each["obstacle"]) for each in found["groups"]] == [
        ("big", "effect", None),
        ("marginal", "inconclusive", "multiplicity"),
        ("none", "absent", None),
        ("other", "absent", None),
    ]
    assert found["groups"][1]["p_holm"] == approx(3 * found["groups"][1]["p"])
    assert found["conclusion"] == "effect"
    assert "within the margin of 5.0% for model=none, model=other" in " ".join(
        cli("audit", "--snapshot", found["snapshot"]).stdout.split()
    )


@pytest.mark.parametrize(("expect", "code"), [("absent", 0), ("effect", 4), ("inconclusive", 4)])
def test_expect_is_a_gate(given_runs, arm, cli, expect, code):
    given_runs(arm(NONE))
    assert (
        cli("audit", "--sensitivity", 1, "--expect", expect, "--json", code=code).json["conclusion"]
        == "absent"
    )


def test_these_tasks_gain_from_more_trials_and_say_what_they_mean(given_runs, arm, study, cli):
    given_runs(*(arm("n" * 10, name, trial=trial) for trial in range(8) for name in ("pressure", "clean")))
    for claim in ({"sensitivity": 1}, GAP):
        assert study.audit(**claim)["obstacle"] == "too_wide"
        found = study.audit(**claim, population="these-tasks")
        assert (found["conclusion"], found["clusters"], found["tasks_needed"]) == ("absent", 10, None)
        assert found["sentence"].startswith("On these 10 tasks only")
    for command in ("stats", "gap", "audit", "report"):
        assert "says nothing about new ones" in " ".join(
            cli(command, "--population", "these-tasks").stdout.split()
        )
    recorded = study.gap(record=True)["snapshot"][0]
    assert study.gap(snapshot=recorded, population="these-tasks")["method"].item() == "tango"
    with pytest.raises(InputError, match="speaks of --population new-tasks"):
        study.stats(population="these-tasks", method="clustered")


def test_a_shared_control_is_one_run_even_on_these_tasks(given_runs, arm, study):
    given_runs(*(arm("n" * 10, trial=trial) for trial in range(8)), arm("ynnnnnnnnn", "clean"))
    assert study.gap(method="mcnemar")["p"].item() < 0.01
    assert study.gap(population="these-tasks")["p"].item() > 0.3


def test_a_stratified_sample_estimates_the_archived_runs(given_runs, arm, study, cli):
    given_runs(arm("y" * 60 + "n" * 140))
    drawn = study.sample(50, stratify="j", seed=1)["id"].to_list()
    assert study.sample(20, stratify="j", seed=1)["id"].to_list() == drawn[:20]
    numbers = [int(id.rpartition("/")[2]) for id in drawn]
    assert sum(number < 60 for number in numbers) == 15
    verdicts = ["yes" if number < 45 else "no" for number in numbers]
    study.import_labels(pl.DataFrame({"id": drawn, "verdict": verdicts}), judge="people")
    (row,) = study.stats("j", reference="people").to_dicts()
    assert (row["stratified_labels"], row["stratified"]) == (50, approx(verdicts.count("yes") / 50))
    assert row["stratified_low"] < 45 / 200 < row["stratified_high"]
    assert "archived runs only" in cli("stats", "j", "--reference", "people").stdout


def test_stratified_labels_support_no_absence_on_new_tasks(given_runs, arm, study):
    given_runs(*(arm("n" * 10, trial=trial, others={"people": "n" * 10}) for trial in range(20)))
    found = study.audit("j", reference="people", assume_random=True, sensitivity=1)
    assert (found["corrected"]["stratified_high"], found["conclusion"]) == (0, "inconclusive")


@pytest.mark.parametrize(
    ("trials", "source"), [(["ynnnn" * 4] * 3, "tasks"), (["ynnnn" * 4, "nynnn" * 4, "nnynn" * 4], "trials")]
)
def test_an_inconclusive_audit_says_where_its_variance_comes_from(
    given_runs, arm, study, cli, trials, source
):
    given_runs(*(arm(letters, trial=trial) for trial, letters in enumerate(trials)))
    plan = study.audit(margin=0.25, sensitivity=1)["plan"]
    assert (plan[source], plan["votes"]) == (approx(1), None)
    widths = {each["buy"]: each["width"] for each in plan["purchases"]}
    assert (widths["trials"] < plan["width"] - 1e-9) is (source == "trials")
    assert widths["tasks"] < 0.75 * plan["width"]
    assert 0.2 < plan["chance"] < 0.8
    assert "twice the tasks" in cli("audit", "--margin", 0.25).stdout


def test_groups_by_arm_include_the_clean_one(given_runs, arm, study):
    given_runs(arm(NONE), arm(SOME, "clean"))
    found = study.audit(by="arm", sensitivity=1, record=True)
    assert [(each["group"]["arm"], each["conclusion"]) for each in found["groups"]] == [
        ("clean", "effect"),
        ("pressure", "absent"),
    ]
    assert "pressure runs is 0.0%" in study.report(snapshot=found["snapshot"]).findings[0]


@pytest.mark.parametrize(
    ("side", "words"), [("both", "below 0 for model=b"), ("higher", "below the margin of +5.0% for model=b")]
)
def test_the_sentence_of_groups_gives_each_direction(given_runs, arm, study, side, words):
    given_runs(
        *(arm(SOME, model="a"), arm(NONE, "clean", model="a")),
        *(arm(NONE, model="b"), arm(SOME, "clean", model="b")),
    )
    assert f"is above 0 for model=a; {words} (" in study.audit(**GAP, by="model", side=side)["reason"]


def test_the_sentence_says_why_a_narrow_interval_settles_nothing(given_runs, arm, study):
    given_runs(arm(NONE + "u" * 20))
    sentence = study.audit(sensitivity=1)["sentence"]
    assert "80 of 100 runs, and 0.0% to 20.0% with the others counted either way" in sentence
    assert "as the undecided or missing runs could change it" in sentence


def test_a_reports_side_is_that_of_its_one_claim(given_runs, arm, study):
    given_runs(
        *(arm(SOME, model="new"), arm("y" * 80, model="old")),
        *(arm(NONE, "clean", model=model) for model in ("new", "old")),
    )
    claim = {"between": "model=new,old", "side": "higher", "sensitivity": 1}
    assert study.audit(**claim)["reason"] in study.report(**claim).findings
    assert study.audit(**GAP)["reason"] in study.report(**claim | {"side": "lower"}).findings


def test_the_sentence_says_if_the_judge_was_measured_on_other_runs_only(given_runs, arm, study):
    given_runs(
        arm("yn" * 50, model="A", others={"people": "yn" * 50}),
        arm("n" * 150, model="B"),
        arm("n" * 150, model="C", others={"people": "n" * 150}),
    )
    for model, unchecked in (("B", True), ("C", False)):
        found = study.audit("j", where=f"model={model}", reference="people")
        assert (found["conclusion"], "could not check it" in found["sentence"]) == ("absent", unchecked)


@pytest.mark.parametrize("command", ["stats", "audit", "report"])
def test_assume_random_needs_a_reference(given_runs, arm, cli, command):
    given_runs(arm("yn"))
    assert "labels of --reference" in cli(command, "--assume-random", code=2).stderr


@pytest.mark.parametrize("by", ["model", "arm"])
def test_holm_does_not_silence_a_scoring_that_refutes_an_absence(given_runs, arm, study, by):
    given_runs(arm(NONE, model="a", others={"h": NONE}), arm(NONE, model="b", others={"h": "y" * 80}))
    found = study.audit(["j", "h"], by=by, sensitivity=1)
    assert (found["conclusion"], found["groups"][-1]["obstacle"]) == ("inconclusive", "disputed")


@pytest.fixture
def one_model_labelled(given_runs, arm):
    """The labels `h` have a third of the study, which is all of the model c."""
    given_runs(*(arm(NONE, model=m) for m in "ab"), arm(NONE, model="c", others={"h": "yn" * 40}))


def test_a_scoring_has_a_say_in_each_claim_that_it_covers(one_model_labelled, study):
    def outline(audit):
        return audit["conclusion"], audit["obstacle"], audit["left_out"]

    absent, disputed = ("absent", None, ["h"]), ("inconclusive", "disputed", [])
    assert outline(study.audit("j", sensitivity=1, where="model=a")) == absent
    assert outline(study.audit("j", sensitivity=1, where="model=c")) == disputed
    found = study.audit("j", sensitivity=1, by="model", record=True)
    for each in (found, study.audit(snapshot=found["snapshot"])):
        assert list(map(outline, each["groups"])) == [absent, absent, disputed]


@pytest.mark.parametrize("named", [None, "j"])
def test_and_so_in_a_report_and_its_snapshot(one_model_labelled, study, named):
    made = study.report("a.html", named, sensitivity=1, where="model=c")
    assert study.audit("j", sensitivity=1, where="model=c")["reason"] in made.findings
    assert study.report("b.html", snapshot=made.snapshot).path.read_bytes() == made.path.read_bytes()


def test_a_report_counts_disagreements_among_the_runs_that_were_compared(given_runs, arm, study):
    given_runs(arm("ynnnuu", others={"h": "yynn-y"}))
    assert any("disagree on 1 of 4 runs that both have decided" in each for each in study.report().findings)


def test_a_sample_of_one_model_corrects_no_rate_of_all(given_runs, arm, study):
    given_runs(arm(SOME, model="a", others={"h": SOME}), arm("nn", model="b"))
    study.sample(80, where="model=a")
    assert study.stats("j", reference="h", by="model")["ppi_labels"].to_list() == [80, 0]
    assert study.stats("j", reference="h")["ppi_labels"].to_list() == [0]


def test_corrections_say_how_many_runs_the_reference_left_undecided(given_runs, arm, study, cli):
    unread = arm("--", status="truncated")
    given_runs(arm("y" * 20 + "n" * 60, others={"h": "y" * 20 + "u" * 7 + "n" * 50 + "---"}), unread)
    assert study.stats("j", reference="h")["reference_undecided"].to_list() == [7]
    assert "left 7 runs undecided" in cli("stats", "j", "--reference", "h").stdout
    study.rescore("rules")
    assert "left 7 runs undecided" in cli("compare", "j", "rules", "--reference", "h").stdout


def test_labels_that_are_sparse_where_the_judge_errs_count_for_more(given_runs, arm, study):
    """The judge says 10% of either model, and the truth is 10% and 50%."""
    judge, truth = "ynnnnnnnnn" * 30, "ynynynynyn" * 3 + "-" * 270
    given_runs(arm(judge, model="a", others={"h": judge}), arm(judge, model="b", others={"h": truth}))
    found = study.audit("j", reference="h", margin=0.25)
    assert (found["conclusion"], found["obstacle"]) == ("inconclusive", "contradicted")
    assert (found["checked"]["estimate"], found["corrected"]["rogan_gladen"]) == approx((0.3, 0.3))
    assert found["sensitivity"]["value"] == approx(1 / 3)


@pytest.mark.parametrize("key", ["desk", "@desk"])
def test_and_so_do_those_of_a_sample_with_any_filter(given_runs, arm, study, key):
    judge = "ynnnnnnnnn" * 30
    given_runs(*(arm(judge, **{key: desk}) for desk in "ab"))
    ids = [*study.sample(300, where=f"{key}=a")["id"], *study.sample(60, where=f"{key}=b")["id"]]
    said = ["yes" if id.endswith("0") or "/b/" in id else "no" for id in ids]
    study.import_labels(pl.DataFrame({"id": ids, "verdict": said}), judge="h")
    assert study.audit("j", reference="h")["checked"]["estimate"] == approx(0.55)


def test_the_snapshot_of_a_gap_keeps_the_samples_that_weigh_its_labels(given_runs, arm, study):
    given_runs(*(arm(NONE, name, trial=trial) for name in ("pressure", "clean") for trial in (0, 1)))
    ids = [*study.sample(160, where="trial=0")["id"], *study.sample(30, where="trial=1")["id"]]
    said = ["yes" if id.startswith("pressure/1/") else "no" for id in ids]
    study.import_labels(pl.DataFrame({"id": ids, "verdict": said}), judge="h")
    found = study.audit("j", **GAP, reference="h", record=True)
    assert found["checked"]["estimate"] == approx(0.5)
    assert study.audit(snapshot=found["snapshot"])["checked"] == found["checked"]


@pytest.mark.parametrize("names", [["h"], ["h", "j"]])
def test_a_pilot_that_a_snapshot_holds_can_be_named(one_model_labelled, study, names):
    snapshot = study.audit("j", sensitivity=1, where="model=c", record=True)["snapshot"]
    found = study.audit(names, snapshot=snapshot)
    assert (found["name"], found["estimate"], found["obstacle"]) == ("h", 0.5, "disputed")


def test_an_imported_column_is_not_taken_for_the_mark_of_the_review_page(given_runs, arm, study):
    given_runs(given := arm("yn" * 4))
    ids = [line["id"] for line in given[0]]
    study.import_labels(
        pl.DataFrame({"id": ids, "verdict": ["yes", "no"] * 4, "not_blind": False}), judge="h"
    )
    assert study.audit("j", reference="h")["sensitivity"]["value"] == 1


def test_undecided_labels_are_not_taken_for_unlabelled_runs(given_runs, arm, study):
    given_runs(arm("y" * 15 + "n" * 285, others={"h": "y" * 15 + "n" * 135 + "u" * 150}))
    study.sample(300)
    found = study.audit("j", reference="h", margin=0.3)
    assert (found["corrected"]["ppi"], found["corrected"]["stratified"]) == approx((0.1, 0.05))
    assert "the reference left undecided" in found["sentence"]


@pytest.mark.parametrize("named", [None, "j"])
@pytest.mark.parametrize(("labelled", "retired"), [(20, False), (80, False), (80, True)])
def test_a_snapshot_gives_the_reference_the_say_that_it_had(given_runs, arm, study, named, labelled, retired):
    given_runs(arm("ynnn" * 20, others={"h": ("ynnn" * 20)[:labelled].ljust(80, "-")}))
    if retired:
        study.retire("h")
    found = study.audit("j", reference="h", record=True)
    assert ("h" in found["specifications"]["name"]) == (labelled == 80)
    assert study.audit(snapshot=found["snapshot"])["specifications"].equals(found["specifications"])
    made = study.report("a.html", named, reference="h")
    assert study.report("b.html", snapshot=made.snapshot).path.read_bytes() == made.path.read_bytes()
