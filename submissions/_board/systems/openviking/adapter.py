"""OpenViking with no language model: a server a world, a user a tenant, and a file an item."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from httpx import LocalProtocolError
from openviking_sdk import SyncHTTPClient
from openviking_sdk.errors import ConflictError, InvalidArgumentError

Message = dict[str, Any]
DIMENSIONS = 384
TIMEOUT_SECONDS = 590
# "~" is the space of the user who makes the request.
ROOT = "viking://~/resources/chat"
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
CONFIG = {"mode": "no LLM (processing_mode=vectors_only)", "store": "local files and local vector index"}


def file_name(id: str) -> str:
    """An id may hold characters that a path may not."""
    return f"{id.encode().hex()}.md"


def uri_of(item: Message) -> str:
    """A write takes no date, so the path holds it."""
    return f"{ROOT}/{item['at'][:10]}/{item.get('session', 'all')}/{file_name(item['id'])}"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class OpenViking:
    def __init__(self) -> None:
        self.server: subprocess.Popen[bytes] | None = None
        self.clients: dict[str, SyncHTTPClient] = {}
        self.uris: dict[tuple[str, str], str] = {}
        self.lock = threading.Lock()
        self.key = secrets.token_hex()

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "openviking",
            "version": version("openviking"),
            "url": "https://github.com/volcengine/OpenViking",
            "licence": "AGPL-3.0",
            "description": "Run by the board, not by OpenViking's makers, with processing_mode=vectors_only: "
            "items are stored verbatim as files and found by vector similarity. This is not OpenViking's "
            "default mode, in which an LLM extracts memories and summarises folders.",
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "known_as_of": "unsupported",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "native",
            },
            "cites": "item",
            "config": CONFIG,
            "egress": "none",
        }

    def reset(self, namespace: str) -> None:
        self.close()
        shutil.rmtree(STORES, ignore_errors=True)
        STORES.mkdir()
        self.reopen(namespace)

    def reopen(self, namespace: str) -> None:
        self.port = free_port()
        embedder = {
            "provider": "openai",
            "api_base": os.environ["OPENAI_BASE_URL"],
            "api_key": os.environ["OPENAI_API_KEY"],
            "model": os.environ["MEMBOARD_EMBEDDING_MODEL"],
            "dimension": DIMENSIONS,
            "input": "text",
        }
        server = {
            "host": "127.0.0.1",
            "port": self.port,
            "auth_mode": "trusted",
            "root_api_key": self.key,
            # By default both ends drop an idle connection after five seconds, and a request can fall between.
            "timeout_keep_alive": TIMEOUT_SECONDS,
        }
        storage = {"workspace": str(STORES / namespace)}
        settings = STORES / "ov.conf"
        settings.write_text(
            json.dumps({"server": server, "storage": storage, "embedding": {"dense": embedder}})
        )
        self.server = subprocess.Popen(
            ["openviking-server", "--config", settings], stdin=subprocess.DEVNULL, stdout=sys.stderr
        )
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self.server.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.2)
        raise RuntimeError("OpenViking's server did not start. Its messages are above.")

    def client(self, tenant: str) -> SyncHTTPClient:
        """The tenant's client. The first use makes its folder, which `batch_write` needs."""
        with self.lock:
            if tenant not in self.clients:
                client = SyncHTTPClient(
                    url=f"http://127.0.0.1:{self.port}",
                    api_key=self.key,
                    account="default",
                    user=tenant,
                    timeout=TIMEOUT_SECONDS,
                )
                client.initialize()
                # After a restart the folder is there already.
                with suppress(ConflictError):
                    client.mkdir(ROOT)
                self.clients[tenant] = client
            return self.clients[tenant]

    def write(self, items: list[Message]) -> Message:
        refused: dict[str, str] = {}
        for tenant in dict.fromkeys(item["tenant"] for item in items):
            own = [item for item in items if item["tenant"] == tenant]
            try:
                client = self.client(tenant)
            except (InvalidArgumentError, LocalProtocolError) as error:
                # The server declines the tenant's name, or no HTTP header can carry it.
                refused |= {item["id"]: str(error) for item in own}
                continue
            files = [
                {
                    "uri": uri_of(item),
                    "content": item["text"],
                    "mode": "create",
                    "tags": [f"role={item.get('role', 'user')}"],
                }
                for item in own
            ]
            client.batch_write(ROOT, files, wait=True, options={"processing_mode": "vectors_only"})
            self.uris |= {(tenant, item["id"]): uri_of(item) for item in own}
        return {"refused": list(refused), "notice": min(refused.values())} if refused else {}

    def delete(self, id: str, tenant: str) -> None:
        client = self.client(tenant)
        if uri := self.uris.pop((tenant, id), None):
            client.rm(uri, wait=True)
            return
        # It was written before a restart.
        for uri in client.glob(f"**/{file_name(id)}", ROOT)["matches"]:
            client.rm(uri, wait=True)

    def search(self, tenant: str, at: str, text: str, k: int) -> Message:
        # Level 2 is files. Levels 0 and 1 are summaries of folders, which need a language model.
        found = self.client(tenant).find(text, limit=k, options={"level": 2, "read_content": True})
        hits = found["resources"]
        paths = [PurePosixPath(hit["uri"]) for hit in hits]
        return {
            "ids": [bytes.fromhex(path.stem).decode() for path in paths],
            "text": [
                f"{path.parts[-3]} {hit.get('content', hit['abstract'])}"
                for path, hit in zip(paths, hits, strict=True)
            ],
            "confidence": round(max((hit["score"] for hit in hits), default=0), 4),
        }

    def close(self) -> None:
        while self.clients:
            self.clients.popitem()[1].close()
        self.uris.clear()
        if self.server:
            self.server.terminate()
            self.server.wait()
