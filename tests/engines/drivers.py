"""WebKitGTK and Firefox as Debian ships them. Playwright drives only its own builds of those."""

import asyncio
import base64
import itertools
import json
import os
import platform
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp

PATIENCE = 120
# Firefox would otherwise call its makers as it starts.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.dns.localDomains": "localhost",
}


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def _process(command, **options):
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class WebKit:
    """Over classic WebDriver."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        options = {
            "binary": f"/usr/lib/{platform.machine()}-linux-gnu/webkit2gtk-4.1/MiniBrowser",
            "args": ["--automation"],
        }
        session = self._call("", {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}})
        self.address += f"/{session['sessionId']}"
        self._call("/window/rect", {"width": 360, "height": 720})

    def _call(self, path, body=None):
        request = Request(self.address + path, body and json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    def open(self, url):
        self._call("/url", {"url": url})

    def evaluate(self, expression):
        return self._call("/execute/sync", {"script": f"return {expression}", "args": []})

    def screenshot(self):
        return base64.b64decode(self._call("/screenshot"))


@contextmanager
def webkit(profile):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def listening():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    environment = os.environ | {
        "XDG_DATA_HOME": str(profile),
        "XDG_CACHE_HOME": str(profile),
        "NO_AT_BRIDGE": "1",
    }
    with _process(["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"], env=environment):
        until(listening, "WebKit's driver")
        yield WebKit(port)


class Firefox:
    """Over WebDriver BiDi, which needs no driver program."""

    def __init__(self, run, connection):
        self.run, self.connection, self.ids = run, connection, itertools.count(1)
        self._call("session.new", capabilities={})
        self.context = self._call("browsingContext.getTree")["contexts"][0]["context"]
        self._call(
            "browsingContext.setViewport", context=self.context, viewport={"width": 360, "height": 640}
        )

    def _call(self, method, **params):
        self.run(self.connection.send_json({"id": next(self.ids), "method": method, "params": params}))
        answer = self.run(self.connection.receive_json(timeout=PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.context}
        answer = self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"].get("value")

    def screenshot(self):
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self.context)["data"])


@contextmanager
def firefox(profile):
    preferences = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in FIREFOX_PREFERENCES.items()
    )
    (profile / "user.js").write_text("".join(preferences))
    log = profile / "firefox.log"
    command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"]

    async def connect(address):
        client = aiohttp.ClientSession()
        return client, await client.ws_connect(f"{address}/session", max_msg_size=0)

    with log.open("w") as output, _process(command, stdout=output, stderr=output), asyncio.Runner() as runner:
        address = until(lambda: re.search(r"ws://127\S+", log.read_text()), "Firefox")[0]
        client, connection = runner.run(connect(address))

        async def awaiting(work):
            return await work

        try:
            yield Firefox(lambda work: runner.run(awaiting(work)), connection)
        finally:
            runner.run(client.close())
