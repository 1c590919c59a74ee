"""Throwaway boards for rounds: a small chat manifest, fixture systems, and each step through the gate."""

import re
from functools import cache

import yaml

from tests.support.pull_requests import accepted, branch, merge, refusals
from tests.support.simulator import REPOSITORY, Board
from verifier.builders.assembly import build
from verifier.builders.chat.pack import public_pack_file
from verifier.formats.manifest import Source

LIKE = "small-chat-v1"
ROUND = "submissions/_board/rounds/r1"
SECRET_NAME = "Zenobia"


@cache
def small_chat():
    return build(LIKE, Source("chat", 1, {"tokens": 20_000, "worlds": 4}, "fixture"), {})


def round_board(folder):
    """A board on a branch, and beside it a pack that differs from the public one by one secret name."""
    board = Board(folder / "board")
    board.add_manifest(small_chat())
    pack = public_pack_file().replace(b"women: >\n  ", f"women: >\n  {SECRET_NAME} ".encode())
    (folder / "pack.yaml").write_bytes(pack)
    branch(board)
    return board


def enter(board, login, system, *flags, name="x"):
    """Really run a system, commit the run, and give its path."""
    path = f"submissions/{login}/runs/{name}"
    done = board.memboard("run", LIKE, "--system", system, "--submitter", login, "--out", path, *flags)
    assert done.status == 0, done.err + done.out
    board.commit()
    return path


def enter_class(board, login, adapter, *flags, files=None, **recipe):
    code = (REPOSITORY / "tests/support/round_adapter.py").read_text()
    files = {"adapter.py": code, **(files or {})}
    source = board.add_system(login, "mine", files, command=None, adapter=f"adapter.py:{adapter}", **recipe)
    return enter(board, login, source["folder"], *flags)


def step(board, *arguments):
    """Take a step of the round r1. Its secret lies beside the board."""
    secret = [] if arguments[0] == "close" else ["--secret", board.root.parent / "secret"]
    like = ["--like", LIKE] if arguments[0] == "open" and "--like" not in arguments else []
    return board.memboard("round", arguments[0], "r1", *secret, *like, *arguments[1:])


def merged_step(board, *arguments):
    """Take a step, see that the gate passes it for a maintainer and for nobody else, and merge it."""
    done = step(board, *arguments)
    assert done.status == 0, done.err + done.out
    assert set(refusals(board, "alice")) == {"own-folder"}
    accepted(board, "keeper", "--no-ranks")
    merge(board)
    return done


def templates(data):
    """A wording pack's lines, without case or punctuation."""
    pack = yaml.safe_load(data)
    blocks = [*pack["talk"].values(), *(topic["turns"] for topic in pack["topics"].values())]
    blocks += [kind[part] for kind in pack["kinds"].values() for part in kind.keys() - {"values", "shares"}]
    lines = (re.sub(r"^(user|others):", "", line) for block in blocks for line in block.splitlines())
    return {re.sub(r"\W+", " ", line.lower()).strip() for line in lines}
