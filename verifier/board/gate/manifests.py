"""What no change may do to manifests: alter one on which runs stand, or publish a private one's text."""

from collections.abc import Iterable, Iterator

from verifier.board.gate.runs import manifest_of, read_submissions
from verifier.board.rounds import round_paths
from verifier.formats import limits
from verifier.formats.digests import digest
from verifier.formats.manifest import KEY_FILE, MANIFEST_FILE, STREAM_FILE, Manifest, manifest_digest
from verifier.formats.problems import MemboardError, Problem
from verifier.formats.round import ROUND_FILE, Round
from verifier.store.documents import record_or_none
from verifier.store.git_tree import Branch
from verifier.store.manifests import MANIFESTS, read_manifest
from verifier.store.tree import Tree

_REMEDY = "Restore it. Publish a new version, dispute its key, or mark it `retired`."
_PRIVATE = (
    "this holds the text of someone's own conversations. Do not push it. Start a new branch without it, "
    "since a commit that deletes it leaves it in the history."
)


def frozen_problems(branch: Branch) -> list[Problem]:
    """Each change to the digest, inputs, stream or key of a manifest that has runs or a round."""
    if branch.fork.node(MANIFESTS) == branch.head.node(MANIFESTS):
        return []
    with_runs = {each.manifest.name for each in read_submissions(branch.base).values()}
    rounds = (record_or_none(branch.base, f"{path}/{ROUND_FILE}", Round) for path in round_paths(branch.base))
    with_runs |= {terms.like.name for terms in rounds if terms}
    return [problem for name in sorted(with_runs) for problem in _problems(branch, name)]


def private_problems(branch: Branch, runs: Iterable[str], working: Tree) -> list[Problem]:
    """Each new manifest that was made from someone's own conversations, and each of the new `runs` on one.

    Git ignores these, so they were added by force. A run whose manifest was not committed is refused anyway.
    Looking for that manifest in the `working` folder only lets the refusal warn of the private text.
    """
    base, head = branch.base, branch.head
    names = head.names(MANIFESTS) if branch.fork.node(MANIFESTS) != head.node(MANIFESTS) else ()
    added = {f"{MANIFESTS}/{name}": name for name in names} | {run: manifest_of(head, run) for run in runs}
    return [
        Problem(path, None, _PRIVATE, "private-text")
        for path, name in added.items()
        if name and base.kind(f"{MANIFESTS}/{name}") is None
        if _is_private(head, name) or _is_private(working, name)
    ]


def _is_private(tree: Tree, name: str) -> bool:
    manifest = record_or_none(tree, f"{MANIFESTS}/{name}/{MANIFEST_FILE}", Manifest)
    return bool(manifest and manifest.is_private)


def _problems(branch: Branch, name: str) -> Iterator[Problem]:
    for file in (MANIFEST_FILE, STREAM_FILE, KEY_FILE):
        path = f"{MANIFESTS}/{name}/{file}"
        if branch.fork.node(path) == branch.head.node(path):
            continue
        if branch.head.kind(path) is None:
            fault = "this file may not be deleted"
        elif _identity(branch.head, name, file) != _identity(branch.base, name, file):
            fault = "its digest and inputs may not change" if file == MANIFEST_FILE else "this may not change"
        else:
            continue
        yield Problem(path, None, f"{name} has runs or a round, so {fault}. {_REMEDY}", "frozen-manifest")


def _identity(tree: Tree, name: str, file: str) -> object:
    """What runs depend on in one file, or why it cannot be read. A title or a download's address may move."""
    try:
        if file != MANIFEST_FILE:
            return digest(tree.read(f"{MANIFESTS}/{name}/{file}", limits.IMPORT_FILE_BYTES))
        manifest = read_manifest(tree, name)
    except MemboardError as error:
        return str(error)
    return manifest_digest(manifest), [(each.name, each.sha256) for each in manifest.source.files]
