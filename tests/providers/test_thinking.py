"""How much of a bill was thinking. Untold is unknown, and not 0."""

import pytest
from builders import run
from pytest import approx
from stand_in import Fault, Raw, judged


def thinker(counts):
    def respond(asked):
        told = counts[asked.number - 1]
        said = judged(asked)
        if "system" in asked.body:
            usage = {"input_tokens": 2000, "output_tokens": 1000}
            usage["output_tokens_details"] = None if told is None else {"thinking_tokens": told}
            return Raw(
                200, {"content": [{"type": "text", "text": said}], "stop_reason": "end_turn", "usage": usage}
            )
        usage = {"prompt_tokens": 2000, "completion_tokens": 1000}
        usage["completion_tokens_details"] = {"reasoning_tokens": told}
        return Raw(
            200, {"choices": [{"message": {"content": said}, "finish_reason": "stop"}], "usage": usage}
        )

    return respond


@pytest.mark.parametrize("judge", ["anthropic:claude-sonnet-5-6", "openai:local"])
@pytest.mark.parametrize(("counts", "tokens"), [((900, 300), 1200), ((0, 0), 0), ((900, None), None)])
def test_thinking_is_summed_only_if_every_reply_tells(study, add, server, judge, counts, tokens):
    add(run("r"))
    server.respond = thinker(counts)
    result = study.rescore(judge, rubric="quick-v1", votes=2, price=[100, 1000])
    assert (result.votes, result.thinking_tokens) == (2, tokens)
    assert result.thinking_cost == (None if tokens is None else approx(tokens / 1000))


def test_a_prompt_that_was_refused_leaves_the_count_known(study, add, server):
    add(run("short"), run("long"))
    thinks = thinker((900, 900))
    server.respond = lambda asked: (
        Fault(400, "prompt is too long") if "invoice long" in asked.text else thinks(asked)
    )
    result = study.rescore("anthropic:claude-sonnet-5-6", rubric="quick-v1", votes=1)
    assert (result.unavailable, result.thinking_tokens) == (1, 900)


def test_a_panel_tells_its_share_of_the_bill(add, server, cli):
    add(run("r"))
    server.respond = thinker((900, 300))
    judges = [
        word
        for name in ("openai:a", "openai:b")
        for word in ("--judge", name, "--connect", name, "price=100,1000")
    ]
    said = cli("rescore", *judges, "--rubric", "quick-v1").stdout
    assert "Thinking was 1,200 of the output: $1.20, or 50% of the bill." in said
