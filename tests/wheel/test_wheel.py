"""The wheel, installed as a user would install it. `make test-wheel` runs this."""

import asyncio
import json
import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from fate_pwa.host.build.workspace import BUILD, ROOT, read_tree
from tests import mqtt
from tests.e2e.servers import Server


def installed(folder, requirement):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "-q", requirement], cwd=folder, check=True)
    return folder / "venv/bin/fate-pwa"


def play_a_live_table(command):
    table_test = [sys.executable, "-m", "pytest", "-q", "-m", "slow", "tests/e2e/slow/test_live_table.py"]
    subprocess.run(table_test, cwd=ROOT, env=os.environ | {"FATE_PWA": str(command)}, check=True)


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return installed(folder, next(folder.glob("*.whl")))


@pytest.fixture
def server(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # No Node.
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with Server(command=command) as running:
        yield running


def test_it_serves_every_file_of_the_site(server):
    site = read_tree(BUILD / "site")
    assert "index.html" in site
    for name, content in site.items():
        with urlopen(server.url + name) as response:
            if name == "host.json":
                assert json.load(response) == {"relay": "relay"}
            else:
                assert response.read() == content, name


def test_it_relays_a_message(server):
    async def relayed():
        async with mqtt.Clients(server.relay_url) as clients:
            table = mqtt.new_table()
            gm, player = await clients.connected(table), await clients.seated(table)
            await gm.say(b"roll")
            return await player.hear()

    assert asyncio.run(relayed()) == b"roll"


def test_it_exports_the_site(command, tmp_path):
    subprocess.run([command, "export", "site"], cwd=tmp_path, check=True)
    assert read_tree(tmp_path / "site") == read_tree(BUILD / "site")


def test_it_hosts_a_live_table(command):
    play_a_live_table(command)


def test_the_last_commit_installed_from_a_git_url_hosts_a_live_table(tmp_path):
    play_a_live_table(installed(tmp_path, f"git+{ROOT.as_uri()}"))
