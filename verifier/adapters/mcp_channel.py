"""Answers the adapter protocol with an MCP server's tools, as `mcp` in system.yaml maps them."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any

import msgspec
from mcp.types import CallToolResult

from verifier.adapters.environment import REMOTE_VARIABLE
from verifier.adapters.mcp_client import McpServer
from verifier.adapters.mcp_results import ResultReader, WrongMapping, text_of
from verifier.adapters.process import (
    CLOSING_SECONDS,
    AdapterFailed,
    Ending,
    Launch,
    RequestFailed,
    remove_home,
)
from verifier.formats.digests import digest
from verifier.formats.problems import quote, suggestion
from verifier.formats.system import (
    McpTools,
    ServerFacts,
    Setting,
    SystemRecipe,
    ToolCall,
    filled,
    placeholders,
    settings_fault,
)
from verifier.store.locations import cache_folder
from verifier.store.locks import locked

Reply = dict[str, Any]

_LEAVING_SECONDS = 2


class McpChannel:
    """An MCP server as an adapter. `call` passes each request to the method of its name, such as `_write`.

    Without a `reset` tool, each world gets a new server, which `start` gives an empty home.
    For a server with a `url` the program is only a relay, and each world gets a namespace that is new there.
    """

    def __init__(
        self,
        start: Callable[[Mapping[str, Setting]], Launch],
        recipe: SystemRecipe,
        tools: McpTools,
        timeout: float,
    ) -> None:
        self._start, self._name, self._tools, self._timeout = start, recipe.name, tools, timeout
        self._settings = tools.settings
        self._read_at_start = set(placeholders([recipe.command, recipe.variables, tools.url, tools.headers]))
        self._is_remote = tools.url is not None
        self._lock = ExitStack()
        self._reader = ResultReader(tools)
        self._stored: dict[str, list[Any]] = {}
        self._ours: dict[str, dict[str, str]] = {}
        """The item's id, by the server's id and then by tenant: a server may count for each tenant apart."""
        self._is_used = self._is_aborted = self._has_stored_ids = False
        self._values: dict[str, str] = {}
        self._open(start(self._settings))

    def _open(self, launch: Launch) -> None:
        self._launch = launch
        try:
            self._server = McpServer(launch, self._timeout)
        except BaseException:
            remove_home(self._launch.home)
            raise
        # The relay's memory and files say nothing of a server elsewhere.
        self.child = None if self._is_remote else self._server.child
        self.home = None if self._is_remote else launch.home
        self._values |= {"home": launch.env["HOME"], "system_home": launch.env["MEMBOARD_SYSTEM_HOME"]}
        if self._is_aborted:
            self.abort()

    def call(self, request: Mapping[str, Any]) -> Any:
        """The reply to one request. Raises AdapterFailed."""
        try:
            return getattr(self, f"_{request['op']}")(request)
        except WrongMapping as fault:
            raise self.failure(str(fault)) from None

    def failure(self, message: str) -> AdapterFailed:
        """End the server, and give the error that reports `message` with its stderr."""
        return self._server.child.failure(message)

    def restart(self, ending: Ending) -> None:
        """End the server and all that it started, and start it again."""
        self._server.close(CLOSING_SECONDS if ending == "close" else 0)
        if ending == "discard":
            remove_home(self._launch.home)
            self._is_used = False
        self._open(self._start(self._settings) if ending == "discard" else self._launch)

    def abort(self) -> None:
        """End the server at once, and for good. Any thread may call this."""
        self._is_aborted = True
        self._server.child.end()

    def close(self, patient: bool = True) -> None:
        """End the server."""
        try:
            with self._lock, suppress(AdapterFailed, RequestFailed):
                if patient and not self._is_aborted:
                    self._leave_world()
        finally:
            self._end(patient)

    def _end(self, patient: bool) -> None:
        try:
            self._server.close(_LEAVING_SECONDS if patient else 0)
        finally:
            remove_home(self._launch.home)

    def _describe(self, request: Mapping[str, Any]) -> Reply:
        if fault := self._settle(request["config"]):
            return {"error": fault}
        for op, call in self._tools.calls().items():
            if fault := self._misfit(call):
                raise AdapterFailed(f"mcp.{op} in system.yaml does not fit the server: {fault}")
        info, facts = self._server.info, self._tools.describe or ServerFacts()
        told = set(placeholders(self._tools.search.arguments))
        can = {"tenants": "tenant" in told, "delete": self._tools.delete is not None}
        can |= {name: name in told for name in ("as_of", "known_as_of")}
        capabilities = {name: "native" if given else "unsupported" for name, given in can.items()}
        described: Reply = msgspec.to_builtins(facts)
        return described | {
            "name": (info and info.name) or self._name,
            "version": facts.version or (info and info.version) or None,
            "capabilities": capabilities | described.get("capabilities", {}),
            "config": self._settings,
            "wants_budget": "budget" in told,
            "text_only": not self._tools.search.ids,
        }

    def _settle(self, config: Mapping[str, Any]) -> str | None:
        """Take on the --set values, or say why not."""
        defaults, before = self._tools.settings, self._settings
        if unknown := next((name for name in config if name not in defaults), None):
            hint = suggestion(unknown, defaults) if defaults else "Add it there, and use it as a placeholder."
            return f"mcp.settings in system.yaml has no {quote(unknown)}. {hint}"
        if fault := settings_fault(config):
            return fault
        self._settings = {**defaults, **config}
        if any(before[name] != self._settings[name] for name in self._read_at_start & defaults.keys()):
            self.restart("discard")
        return None

    def _misfit(self, call: ToolCall) -> str | None:
        if (tool := self._server.tools.get(call.tool)) is None:
            return f"it has no tool {quote(call.tool)}. Its tools: {_listed(self._server.tools)}."
        schema = tool.input_schema
        known, required = schema.get("properties"), schema.get("required")
        if not isinstance(known, dict):
            return None
        for name in () if schema.get("additionalProperties") else call.arguments:
            if name not in known:
                return f"{quote(call.tool)} has no argument {quote(name)}. Its arguments: {_listed(known)}."
        for name in map(str, required if isinstance(required, list) else ()):
            if name not in call.arguments:
                return (
                    f"{quote(call.tool)} needs the argument {quote(name)}. Its arguments: {_listed(known)}."
                )
        return None

    def _reset(self, request: Mapping[str, Any]) -> Reply:
        namespace = request["namespace"]
        if self._is_remote:
            self._leave_world()
            # The server outlives a run, and may hold what an earlier one left under the usual name.
            namespace += os.urandom(4).hex()
            if not (self._is_used or self._tools.keeps_worlds_apart):
                self._hold_server()
        elif self._is_used and not self._tools.reset:
            self.restart("discard")
        self._is_used, self._stored, self._ours = True, {}, {}
        self._values["namespace"] = namespace
        if self._tools.reset:
            self._done(self._tools.reset, {})
        return {}

    def _leave_world(self) -> None:
        if self._is_remote and self._is_used and self._tools.reset:
            self._done(self._tools.reset, {})

    def _hold_server(self) -> None:
        name = digest(self._launch.env[REMOTE_VARIABLE].encode())[:16]
        busy = (
            "Another job is using this server, and each would wipe the other's memories. Play one at a time, "
            "or use {namespace} in write, search and reset."
        )
        self._lock.close()
        self._lock.enter_context(locked(cache_folder() / "servers" / name, busy))

    def _reopen(self, request: Mapping[str, Any]) -> Reply:
        return {}

    def _write(self, request: Mapping[str, Any]) -> Reply:
        items = [{**item, "day": item["at"][:10]} for item in request["items"]]
        reply = Reply(refused=[])
        for group in [items] if request.get("together") else ([item] for item in items):
            for item, result in zip(group, self._results(self._tools.write, *group), strict=True):
                if result.is_error:
                    reply["refused"].append(item["id"])
                    reply.setdefault("notice", text_of(result))
                    continue
                stored = self._stored[item["id"]] = self._reader.stored_ids(item["text"], result)
                self._has_stored_ids |= bool(stored)
                for id in stored:
                    self._ours.setdefault(str(id), {})[item["tenant"]] = item["id"]
        return reply

    def _delete(self, request: Mapping[str, Any]) -> Reply:
        if (call := self._tools.delete) is None:
            return {"error": "mcp in system.yaml names no tool for it"}
        by_stored_id = "stored_id" in placeholders(call.arguments)
        if by_stored_id and not self._has_stored_ids:
            raise WrongMapping("write.id has picked nothing from any result, so nothing can be deleted.")
        for stored_id in self._stored.pop(request["id"], []) if by_stored_id else [None]:
            self._done(call, {**request, "stored_id": stored_id})
        return {}

    def _search(self, request: Mapping[str, Any]) -> Reply:
        [result] = self._results(self._tools.search, request)
        reply = self._reader.reply(request["text"], result)
        if "ids" in reply:
            reply["ids"] = [self._item_id(id, request["tenant"]) for id in reply["ids"]]
        return reply

    def _item_id(self, id: str, tenant: str) -> str:
        items = self._ours.get(id, {tenant: id})
        return items.get(tenant) or next(iter(items.values()))

    def _results(self, call: ToolCall, *fields: Mapping[str, Any]) -> list[CallToolResult]:
        values = {**self._settings, **self._values}
        return self._server.call(call.tool, *(filled(call.arguments, {**values, **each}) for each in fields))

    def _done(self, call: ToolCall, fields: Mapping[str, Any]) -> None:
        if (result := self._results(call, fields)[0]).is_error:
            raise RequestFailed(f"{call.tool}: {text_of(result)}")


def _listed(names: Mapping[str, Any]) -> str:
    return ", ".join(map(quote, list(names)[:100])) or "none"
