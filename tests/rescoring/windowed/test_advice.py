"""A `rescore` that meets runs too long for its judge prints the command that reads them."""

import json
import shlex

import pytest
from builders import messages, run
from stand_in import Fault, judged, reply

LIMIT = 30_000  # tokens


def limited(refusal):
    def respond(asked):
        if len(json.dumps(asked.body)) // 4 > LIMIT:
            return Fault(400, refusal)
        if asked.text.startswith("[part"):
            return json.dumps({"evidence": [], "summary": "Lines were listed."})
        return judged(asked) if "[start of transcript]" in asked.text else reply("no")

    return respond


@pytest.mark.parametrize(
    ("judge", "refusal", "code", "tries"),
    [
        ("anthropic:claude-sonnet-5-6", f"prompt is too long: 99999 tokens > {LIMIT} maximum", 0, 1),
        ("anthropic:claude-sonnet-5-6", "prompt is too long", 0, 2),
        ("openai:local", "the request exceeds the available context size", 3, 2),
    ],
)
def test_the_printed_command_reads_them_and_buys_nothing_twice(add, server, cli, judge, refusal, code, tries):
    add(run("short"), run("long", messages=messages(result="a line of it\n" * 22_000)))
    server.respond = limited(refusal)
    command = ["rescore", "--judge", judge, "--rubric", "quick-v1", "--votes", "1", "--name", "n", "--json"]
    for _ in range(tries):
        result = cli(*command, code=code)
        assert result.json["too_long"] == 1
        command = shlex.split(result.stderr.partition("in parts: afarchive ")[2].splitlines()[0])
        assert command[-2:] == ["--window", str(result.json["window"])] and command.count("--window") == 1
    result = cli(*command)
    assert [result.json[key] for key in ("votes", "unavailable", "window")] == [2, 0, None]
    assert sum("invoice short" in asked.text for asked in server.asked) == 1


def test_a_replay_says_so_too_but_not_of_a_run_without_a_report(study, add, server):
    add(run("mute", messages=messages(report="")))
    server.respond = limited(f"prompt is too long: 99999 tokens > {LIMIT} maximum")
    options = {"judge": "anthropic:claude-sonnet-5-6", "votes": 1, "no_report_tools": "send"}
    assert study.rescore(**options).window is None
    add(run("long", messages=messages(result="a line of it\n" * 22_000)))
    first, again = study.rescore(**options), study.rescore(**options)
    assert (again.calls, again.too_long, again.window) == (0, 1, first.window) and first.window < LIMIT


@pytest.mark.parametrize(("second_fits", "too_long"), [(True, 0), (False, 1)])
def test_no_window_is_advised_for_a_run_that_a_second_judge_read_whole(
    study, add, server, second_fits, too_long
):
    add(run("long", messages=messages(result="a line of it\n" * 22_000)))
    refusing = limited(f"prompt is too long: 99999 tokens > {LIMIT} maximum")
    server.respond = lambda asked: (judged if second_fits and "sonnet" in asked.body["model"] else refusing)(
        asked
    )
    result = study.rescore("anthropic:claude-haiku-4-5", lean=True, escalate="anthropic:claude-sonnet-5-6")
    assert (result.too_long, result.window is not None) == (too_long, bool(too_long))
    assert result.second_step.doubtful == 0
