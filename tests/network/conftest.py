"""Two hosts of our own: network namespaces joined by one cable, with no way out."""

import os
import shlex
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from fate_pwa.host.build.site import build
from tests.e2e import browsers
from tests.e2e.camera import Camera
from tests.e2e.servers import COMMAND

PORT = 8000


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, timeout=30)


class Host:
    def __init__(self, number, stack, playwright, folder):
        self.name, self.address = f"fourdice{os.getpid()}-{number}", f"192.168.77.{number}"
        self.stack, self.playwright, self.folder = stack, playwright, folder
        self.inside = ["ip", "netns", "exec", self.name]
        self.camera = Camera(folder / f"{self.name}.y4m")
        self.errors = []
        ip(f"netns add {self.name}")
        stack.callback(ip, f"netns delete {self.name}")

    def plug_in(self, other):
        for words in ("link set lo up", f"address add {self.address}/24 dev wlan0", "link set wlan0 up"):
            ip(f"-n {self.name} {words}")
        # Chromium offers WebRTC only the interface of the default route.
        ip(f"-n {self.name} route add default via {other.address} dev wlan0 onlink")

    def serve(self, *options):
        command = [*self.inside, COMMAND, "serve", "--port", str(PORT), *options]
        server = self.stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
        self.stack.callback(server.terminate)
        assert any("Ctrl+C" in line for line in server.stdout)
        return server

    def open(self, url=f"http://localhost:{PORT}/", **options):
        chromium = browsers.system_chromium() or self.playwright.chromium.executable_path
        launcher = self.folder / f"{self.name}.sh"
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*self.inside, chromium])} "$@"\n')
        launcher.chmod(0o700)
        args = ["--disable-gpu", "--no-proxy-server", *self.camera.args]
        browser = self.stack.enter_context(
            self.playwright.chromium.launch(executable_path=launcher, args=args)
        )
        context = browsers.phone_context(browser, **options)
        context.on("weberror", lambda error: self.errors.append(error.error))
        return browsers.open_app(context, url)


@pytest.fixture
def hosts(tmp_path):
    build()
    with sync_playwright() as playwright, ExitStack() as stack:
        one, two = (Host(number, stack, playwright, tmp_path) for number in (1, 2))
        ip(f"link add wlan0 netns {one.name} type veth peer name wlan0 netns {two.name}")
        one.plug_in(two)
        two.plug_in(one)
        yield one, two
    assert not one.errors + two.errors
