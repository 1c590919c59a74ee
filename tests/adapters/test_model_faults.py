"""A fault of the model or its endpoint never becomes the system's score."""

import time
from contextlib import closing, suppress

import openai
import pytest
import yaml

from tests.support.fixture_systems import add_model_system
from tests.support.gateway_client import HELLO, chat
from tests.support.sandboxing import standing
from tests.support.scripted_model import NAME
from tests.support.text_worlds import tiny_text
from verifier.adapters.gateway import Gateway
from verifier.adapters.model import Model, ModelOutage
from verifier.formats.protocol import Calls, Description, Metered, PlayedWorld, Usage
from verifier.running.costs import reported_figures

NO_CREDIT = (400, {"error": {"message": "Your credit balance is too low"}}, {})
TOO_LONG = (400, {"error": {"message": "exceeds the available context size"}}, {})
LONG = [{"role": "user", "content": "Hannah goes to a dentist called Drucidom. " * 1000}]


def is_trivial(request):
    return request["messages"][0]["content"] == "Say yes."


@pytest.mark.parametrize("probe", [False, True])
@pytest.mark.parametrize("fault", ["no credit", "error", "abort"])
def test_an_endpoint_that_fails_every_call_is_an_outage(endpoint, fault, probe):
    if fault == "no credit":
        endpoint.fault = lambda request: NO_CREDIT
    endpoint.finish = lambda request: fault
    with closing(Gateway(Model(endpoint.url, NAME, probe=probe))) as gateway:
        with pytest.raises(openai.InternalServerError):
            chat(gateway)
        with pytest.raises(ModelOutage, match="credit balance" if fault == "no credit" else fault):
            gateway.check()


def test_each_way_to_get_no_whole_answer_is_counted_and_named(gateway, endpoint):
    gateway.start_world(None, (notices := []).append)
    reasons = {1: "length", 2: "content_filter"}
    endpoint.finish = lambda request: reasons.get(request.get("seed"), "stop")
    endpoint.fault = lambda request: TOO_LONG if request.get("seed") == 3 else None
    # The last asks for a label, as a reranker does, and so is meant to reach its limit.
    calls = [{"seed": n} for n in range(4)] + [{"tools": [{"type": "web"}]}, {"seed": 1, "max_tokens": 1}]
    for more in calls:
        with suppress(openai.BadRequestError):
            chat(gateway, **more)
    metered = gateway.finish_world()
    assert (metered.chat, metered.llm_calls) == (Calls(made=6, refused=3, cut_off=1), 4)
    assert [
        any(words in notice for notice in notices) for words in ("cut off", "filtered", "context size")
    ] == [True] * 3
    assert gateway.finish_world().chat == Calls()


def test_an_error_that_repeats_a_private_prompt_is_not_printed(gateway, endpoint):
    gateway.start_world(None, (notices := []).append, is_private=True)
    endpoint.fault = lambda request: None if is_trivial(request) else (400, {"error": request}, {})
    with pytest.raises(openai.BadRequestError):
        chat(gateway)
    [notice] = notices
    assert "status 400" in notice and "Hello" not in notice


def test_an_answer_that_the_system_did_not_wait_for_is_cut_off(gateway, endpoint):
    endpoint.reply = lambda request: time.sleep(0.5) or "late"
    with pytest.raises(openai.APITimeoutError):
        chat(gateway, timeout=0.1)
    assert gateway.finish_world().chat == Calls(made=1, cut_off=1)


def test_embeddings_do_not_hide_failed_chats():
    def figures(**calls):
        world = PlayedWorld("w", (), None, (), Usage(), Metered(NAME, **calls))
        return reported_figures(Description("x"), [world, world])

    hidden = figures(chat=Calls(10, 1, 1), embeddings=Calls(1000, 1))
    assert (hidden.refused_calls, hidden.cut_off_calls, hidden.failed_share) == (4, 2, 0.2)
    assert [figures(chat=Calls(100, n)).model_failed for n in (5, 6)] == [False, True]


def test_an_endpoint_that_cuts_a_prompt_stops_the_run_and_its_answer_is_not_kept(gateway, endpoint, tmp_path):
    endpoint.context = 2050
    gateway.start_world(tmp_path / "kept")
    with pytest.raises(openai.InternalServerError):
        chat(gateway, messages=LONG)
    with pytest.raises(ModelOutage, match=r"2,050 tokens of a prompt of 7,000 words.*OLLAMA_CONTEXT_LENGTH"):
        gateway.check()
    assert not (tmp_path / "kept").exists()


def test_a_low_count_stops_nothing_if_the_endpoint_reads_a_longer_prompt_whole(gateway, endpoint):
    """As when it leaves cached tokens out of its count."""

    def count_by_cache(request):
        endpoint.context = 30 if request["messages"] == LONG else 10**6

    endpoint.fault = count_by_cache
    for _ in range(2):
        chat(gateway, messages=LONG)
    assert (gateway.finish_world().chat, len(endpoint.requests)) == (Calls(made=2), 3)


def test_what_a_model_needs_is_forwarded_and_the_rest_is_named(gateway, endpoint):
    signed = {"google": {"thought_signature": "abc"}}
    call = {
        "id": "1",
        "type": "function",
        "function": {"name": "f", "arguments": "{}"},
        "extra_content": signed,
    }
    said = {"role": "assistant", "reasoning_content": "Hm.", "reasoning": "Hm.", "tool_calls": [call]}
    needed = {"reasoning": {"effort": "low"}, "top_k": 20, "verbosity": "low"}
    needed["chat_template_kwargs"] = {"enable_thinking": False}
    for _ in range(2):
        chat(gateway, messages=[said | {"audio": {"id": "a"}}, *HELLO], extra_body=needed | {"plugins": [1]})
    assert endpoint.requests[0] == {"model": NAME, "messages": [said, *HELLO], **needed}
    gateway.start_world(None, (notices := []).append)
    gateway.finish_world()
    assert [notice.split('"')[1] for notice in notices] == ["messages[].audio", "plugins"]
    with pytest.raises(openai.BadRequestError, match="chat_template"):
        chat(gateway, extra_body={"chat_template_kwargs": {"chat_template": "Hello"}})


def test_a_longer_timeout_gives_a_call_longer(endpoint, monkeypatch):
    monkeypatch.setattr("verifier.adapters.endpoint._CALL_SECONDS", 0.05)
    endpoint.reply = lambda request: time.sleep(0.2) or "slow"
    with closing(Gateway(Model(endpoint.url, NAME), timeout=60)) as gateway:
        assert chat(gateway).choices[0].message.content == "slow"
    with closing(Gateway(Model(endpoint.url, NAME), timeout=0.01)) as gateway:
        with pytest.raises(openai.InternalServerError):
            chat(gateway)
        with pytest.raises(ModelOutage, match="Raise --timeout"):
            gateway.check()


def test_an_infinite_timeout_is_no_limit(endpoint):
    with closing(Gateway(Model(endpoint.url, NAME), timeout=float("inf"))) as gateway:
        assert chat(gateway).choices[0].message.content == HELLO[0]["content"]


@pytest.fixture
def system(board):
    board.add_manifest(tiny_text())
    return ["--system", add_model_system(board)["folder"]]


def test_no_credit_writes_no_run(board, endpoint, system):
    endpoint.fault = lambda request: NO_CREDIT
    stopped = board.memboard("run", "text-v1", *system, "--submitter", "alice", *endpoint.flags)
    assert (stopped.status, "credit balance is too low" in stopped.err) == (2, True)
    assert not (board.root / "submissions/alice/runs").exists()


def test_refused_calls_stand_beside_the_score_and_keep_it_from_ranking(
    board, endpoint, system, tmp_path, monkeypatch
):
    endpoint.fault = lambda request: None if is_trivial(request) or len(endpoint.requests) > 6 else TOO_LONG
    words, run = "10.0% of model calls failed (3 refused, 0 cut off)", "submissions/alice/runs/r"
    played = board.memboard("run", "text-v1", *system, "--submitter", "alice", "--out", run, *endpoint.flags)
    assert ("available context size" in played.err, words in played.out) == (True, True)
    reported = yaml.safe_load((board.root / run / "submission.yaml").read_text())["reported"]
    assert [reported[name] for name in ("llm_calls", "refused_calls", "failed_share")] == [27, 3, 0.1]
    assert (standing(board, run).rank, standing(board, run).unranked) == (None, "model-failed")
    assert words in board.memboard("verify").out
    assert words in board.memboard("compare", run, run).err
    assert words in board.memboard("challenge", run, "--submitter", "_board", *endpoint.flags).err

    endpoint.requests.clear()
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    evaluated = board.memboard("eval", "manifests/text-v1", *system, *endpoint.flags)
    assert (evaluated.status, words in evaluated.out) == (1, True), evaluated.err
    assert words in (tmp_path / "summary").read_text()


def test_retry_errors_plays_again_the_worlds_in_which_a_call_failed(board, endpoint, system):
    endpoint.finish = lambda request: "length" if len(endpoint.requests) == 1 else "stop"
    command = ("run", "text-v1", *system, "--submitter", "alice", "--out", "r", *endpoint.flags)
    assert "(0 refused, 1 cut off)" in board.memboard(*command).out
    again = board.memboard(*command, "--retry-errors", "--force")
    reported = yaml.safe_load((board.root / "r/submission.yaml").read_text())["reported"]
    assert "Resuming: 5 of 6 worlds" in again.err
    assert (endpoint.calls, reported["llm_calls"], reported["cut_off_calls"]) == (30 + 5, 30, 0)
