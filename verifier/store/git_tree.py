"""A board's files as git blobs, and what a branch changes. Nothing is checked out, so nothing can run.

Folders are opened only when asked for, and a blob's size is known before its content.
"""

import posixpath
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from verifier.formats.problems import MemboardError, quote, too_large
from verifier.store.tree import Kind, not_a_file

if TYPE_CHECKING:
    from git import Repo

_DEEPEST = 64


class Node(Struct, frozen=True):
    """What a name in a git tree stands for. Equal nodes have equal content."""

    mode: int
    id: bytes

    @property
    def kind(self) -> Kind:
        """Links and submodules are `other`."""
        return "file" if stat.S_ISREG(self.mode) else "folder" if stat.S_ISDIR(self.mode) else "other"


class Change(Struct, frozen=True):
    """One path that differs. A rename is a deletion and an addition."""

    path: str
    old: Node | None
    new: Node | None


class GitTree:
    """The board at one commit. `prefix` is its folder in the repository."""

    def __init__(self, repo: "Repo", commit: str, prefix: tuple[str, ...]) -> None:
        self.commit = commit
        self._repo = repo
        self._prefix = prefix
        self._top = Node(stat.S_IFDIR, bytes.fromhex(repo.git.rev_parse(f"{commit}^{{tree}}")))
        self._folders: dict[bytes, dict[str, Node]] = {}

    def node(self, path: str) -> Node | None:
        """What is at `path`, without passing through any link."""
        node: Node | None = self._top
        for name in (*self._prefix, *(path.split("/") if path else ())):
            node = self._children(node).get(name)
        return node

    def kind(self, path: str) -> Kind | None:
        """What is at `path`, or None if nothing is."""
        return node.kind if (node := self.node(path)) else None

    def names(self, path: str) -> list[str]:
        """The sorted names in a folder; none if it is no folder."""
        return sorted(self._children(self.node(path)))

    def size(self, node: Node) -> int:
        """A file's bytes, without reading it. Anything else has none."""
        return self._repo.odb.info(node.id).size if node.kind == "file" else 0

    def read(self, path: str, limit: int) -> bytes:
        """A regular file of at most `limit` bytes. Raises BadInput for anything else, without reading it."""
        node = self.node(path)
        if node is None or node.kind != "file":
            raise not_a_file(path, node.kind if node else None)
        if self.size(node) > limit:
            raise too_large(path, limit)
        return self._repo.odb.stream(node.id).read()  # type: ignore[no-any-return]

    def changes_since(self, earlier: "GitTree") -> Iterator[Change]:
        """Each change in the whole repository, found lazily: a few git objects can spell a billion files."""
        for change in self._differences((), earlier._top, self._top):
            path = posixpath.relpath(f"/{change.path}", "/" + "/".join(self._prefix))
            yield Change(path, change.old, change.new)

    def _differences(self, path: tuple[str, ...], old: Node | None, new: Node | None) -> Iterator[Change]:
        if old == new:
            return
        before, after = (self._children(node) if len(path) < _DEEPEST else {} for node in (old, new))
        # An empty or too deep folder is reported as itself, so that every branch of the walk yields.
        gone, come = (None if before or not path else old), (None if after or not path else new)
        if gone or come:
            yield Change("/".join(path), gone, come)
        for name in sorted(before.keys() | after.keys()):
            yield from self._differences((*path, name), before.get(name), after.get(name))

    def _children(self, node: Node | None) -> dict[str, Node]:
        if node is None or node.kind != "folder":
            return {}
        if node.id not in self._folders:
            from git.objects.fun import tree_entries_from_data

            entries = tree_entries_from_data(self._repo.odb.stream(node.id).read())
            children = {name: Node(mode, id) for id, mode, name in entries}
            if len(children) < len(entries) or any(n in ("", ".", "..") or "/" in n for n in children):
                raise MemboardError(f"The git tree {node.id.hex()} is malformed. Commit the files afresh.")
            self._folders[node.id] = children
        return self._folders[node.id]


class Branch(Struct, frozen=True):
    """A pull request's three commits: where it would go, where it left that line, and where it is."""

    base: GitTree
    fork: GitTree
    head: GitTree


@contextmanager
def open_branch(root: Path, base: str, head: str) -> Iterator[Branch]:
    """The board at `root` in three commits of its repository. Raises MemboardError."""
    try:
        import git
    except ImportError:
        raise MemboardError("git is not installed, and pull requests are read with it. Install it.") from None
    try:
        repo = git.Repo(root, search_parent_directories=True)
    except git.GitError:
        raise MemboardError(f"{root} is in no git repository. Work in a clone of the board.") from None
    with repo:
        prefix = root.resolve().relative_to(Path(repo.working_dir).resolve()).parts
        ends = _commit(repo, base), _commit(repo, head)
        yield Branch(*(GitTree(repo, commit, prefix) for commit in (ends[0], _fork(repo, *ends), ends[1])))


def _commit(repo: "Repo", ref: str) -> str:
    status, commit, error = repo.git.rev_parse(
        "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}",
        with_extended_output=True, with_exceptions=False,
    )  # fmt: skip
    if status or not commit.isalnum():
        raise MemboardError(
            f"{quote(ref)} names no commit here. Fetch it, or check its spelling. {error}".strip()
        )
    return str(commit)


def _fork(repo: "Repo", base: str, head: str) -> str:
    found = repo.git.merge_base("--all", base, head, with_exceptions=False).split()
    if not found:
        raise MemboardError(
            "The base and the head share no history here. In a shallow clone, run `git fetch --unshallow`."
        )
    # Against either one alone, a change could hide that the merge would then bring in.
    if len(found) > 1:
        raise MemboardError("The base and the head have several merge bases. Rebase the branch on the base.")
    return str(found[0])
