"""As much of a Language Server Protocol client as it takes to drive clangd the way an editor does."""

import itertools
import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

CAPABILITIES = {
    "textDocument": {
        "publishDiagnostics": {"relatedInformation": True, "codeDescriptionSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
    }
}


class LanguageServer:
    def __init__(self, command: Sequence[str | Path], root: Path) -> None:
        arguments = [*command, "--background-index=false", "--log=error"]
        self.process = subprocess.Popen(arguments, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self._numbers = itertools.count(1)
        self._open_files: set[Path] = set()
        self.request("initialize", {"processId": None, "rootUri": root.as_uri(), "capabilities": CAPABILITIES})
        self._send({"method": "initialized", "params": {}})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def show(self, file: Path, text: str) -> list[Json]:
        """Opens the file with this text, or edits it to that. Returns its diagnostics."""
        document: Json = {"uri": file.as_uri(), "version": next(self._numbers)}
        if file in self._open_files:
            change = {"textDocument": document, "contentChanges": [{"text": text}], "wantDiagnostics": True}
            self._send({"method": "textDocument/didChange", "params": change})
        else:
            self._open_files.add(file)
            opened = {**document, "languageId": "cpp", "text": text}
            self._send({"method": "textDocument/didOpen", "params": {"textDocument": opened}})
        published = self._receive(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics"
                and message["params"].get("version") == document["version"]
            )
        )
        return list(published["params"]["diagnostics"])

    def request(self, method: str, params: Json | None) -> Any:
        number = next(self._numbers)
        self._send({"id": number, "method": method, "params": params})
        return self._receive(lambda message: message.get("id") == number and "method" not in message)["result"]

    def shut_down(self) -> None:
        self.request("shutdown", None)
        self._send({"method": "exit"})

    def _send(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._requests.flush()

    def _receive(self, is_wanted: Callable[[Json], bool]) -> Json:
        while header := self._replies.readline():
            self._replies.readline()
            message: Json = json.loads(self._replies.read(int(header.removeprefix(b"Content-Length:"))))
            if is_wanted(message):
                return message
        raise ConnectionError("the language server ended early")
