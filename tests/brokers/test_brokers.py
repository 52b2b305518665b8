"""The configurations in deploy/, on the real brokers. `make brokers` installs them and runs this."""

import asyncio
import os
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest

from fate_pwa.host.build.site import build
from fate_pwa.host.files import export
from tests import mqtt
from tests.brokers import running
from tests.e2e.servers import Server
from tests.mqtt import Clients, Closed

# How long a leak is given to show itself. A broker may refuse without a word.
QUIET_SECONDS = 0.5


@pytest.fixture(scope="module", params=[running.mosquitto, running.rabbitmq])
def broker(request):
    with request.param() as started:
        yield started


@asynccontextmanager
async def both_ends(broker):
    """In a cluster, the two are on different nodes."""
    async with Clients(broker.urls[0]) as near, Clients(broker.urls[-1]) as far:
        yield near, far


async def overheard(client):
    heard = []
    with suppress(TimeoutError, Closed):
        while True:
            first, body = await asyncio.wait_for(client.next_packet(), QUIET_SECONDS)
            if first & 0xF0 == mqtt.PUBLISH:
                heard.append(body)
    return heard


def test_it_listens_on_loopback_only(broker):
    processes = [each for root in broker.processes for each in (root, *root.children(recursive=True))]
    sockets = [each for process in processes for each in process.net_connections()]
    addresses = {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    assert "127.0.0.1" in addresses
    assert addresses <= {"127.0.0.1", "::1"}


async def test_a_burst_reaches_its_own_table_only(broker):
    # Mostly small, because Debian's Mosquitto sends larger ones at about 40 kB a second.
    chunks = [number.to_bytes(2) + bytes(3900) for number in range(1000)] + [bytes(64 * 1024)]
    async with both_ends(broker) as (near, far):
        table = mqtt.new_table()
        newcomer, stranger = await far.seated(table), await far.seated(mqtt.new_table())
        gm = await near.connected(table)
        for chunk in chunks:  # a frame each, as the app sends them
            await gm.say(chunk)
        assert [await newcomer.hear() for _ in chunks] == chunks
        assert await overheard(stranger) == []


@pytest.mark.parametrize("topic", ["#", "fate/#", "fate/+", "+/+", "fate/*", "fate.*", "$SYS/#"])
async def test_a_wildcard_hears_nothing(broker, topic):
    async with both_ends(broker) as (near, far):
        gm, stranger = await near.seated(mqtt.new_table()), await far.connected(mqtt.new_table())
        await assert_deaf(stranger, topic, gm)


async def assert_deaf(stranger, topic, gm):
    with suppress(ConnectionError):  # It may have been turned away already.
        await stranger.send(mqtt.subscribe(topic))
    assert await overheard(stranger) == []
    await gm.say(b"roll")
    assert await gm.hear() == b"roll"
    assert await overheard(stranger) == []


@pytest.mark.parametrize("user", ["+", "#"])
async def test_a_wildcard_as_user_name_hears_nothing(broker, user):
    async with both_ends(broker) as (near, far):
        gm, stranger = await near.seated(mqtt.new_table()), await far.open()
        await stranger.send(mqtt.connect(user))
        await assert_deaf(stranger, f"fate/{user}", gm)


async def test_a_user_name_opens_no_other_table(broker):
    async with both_ends(broker) as (near, far):
        gm, stranger = await near.seated(mqtt.new_table()), await far.open()
        await stranger.send(mqtt.connect(mqtt.new_table(), will=(gm.topic, "last words")))
        await assert_deaf(stranger, gm.topic, gm)
        writer = await far.open()
        await writer.send(mqtt.connect(mqtt.new_table()) + mqtt.publish(gm.topic, b"junk"))
        await stranger.socket.close()
        assert await overheard(gm) == []


async def test_a_retained_message_waits_for_its_own_table_until_it_is_cleared(broker):
    async with both_ends(broker) as (near, _):
        table = mqtt.new_table()
        gm = await near.seated(table)
        for payload in (b"old", b"keep this"):
            await gm.say(payload, retain=True)
            assert await gm.hear() == payload
        assert await overheard(await near.seated(mqtt.new_table())) == []
        assert await (await near.seated(table)).hear() == b"keep this"
        await gm.say(b"", retain=True)
        assert await gm.hear() == b""
        assert await overheard(await near.seated(table)) == []


async def test_a_message_over_the_limit_goes_nowhere(broker):
    async with both_ends(broker) as (near, far):
        table = mqtt.new_table()
        gm, player = await near.connected(table), await far.seated(table)
        await gm.say(bytes(200 * 1024))
        assert await overheard(player) == []


@pytest.mark.parametrize("story", ["test_short_link", "slow/test_live_table"])
def test_a_table_plays_through_it(broker, story):
    command = [sys.executable, "-m", "pytest", "-q", "-m", "", f"tests/e2e/{story}.py"]
    subprocess.run(command, env={**os.environ, "RELAY_URL": broker.urls[0]}, check=True, timeout=1200)


async def test_the_compose_files_proxy_gives_the_site_and_its_relay_one_name():
    build()
    with (
        Server("--public-url", "https://dice.example") as server,
        running.composed_caddy(server.port) as proxy,
    ):
        host, certificate = proxy
        trust = ssl.create_default_context(cafile=certificate)
        async with (
            aiohttp.ClientSession() as session,
            session.get(f"https://{host}/healthz", ssl=trust) as reply,
        ):
            assert await reply.text() == "ok\n"
        async with Clients(f"wss://{host}/relay", ssl=trust) as clients:
            gm = await clients.seated(mqtt.new_table())
            await gm.say(b"roll")
            assert await gm.hear() == b"roll"


async def test_caddy_adds_tls_to_the_site_and_the_broker(broker, tmp_path):
    export(build(), tmp_path)
    with running.caddy(tmp_path, urlsplit(broker.urls[0]).port) as (host, certificate):
        trust = ssl.create_default_context(cafile=certificate)
        (wasm,) = tmp_path.glob("assets/pyodide-*/*.wasm")
        url = f"https://{host}/{wasm.relative_to(tmp_path)}"
        async with aiohttp.ClientSession() as session:
            async with session.get(url, ssl=trust, headers={"Accept-Encoding": "gzip"}) as response:
                assert response.headers["Content-Encoding"] == "gzip"
                assert await response.read() == wasm.read_bytes()
            brotli = {"Accept-Encoding": "gzip, br"}
            async with session.get(url, ssl=trust, headers=brotli, auto_decompress=False) as response:
                assert (response.content_type, response.headers["Content-Encoding"]) == (
                    "application/wasm",
                    "br",
                )
                assert await response.read() == wasm.with_suffix(".wasm.br").read_bytes()
        async with Clients(f"wss://{host}/relay?{urlsplit(broker.urls[0]).query}", ssl=trust) as clients:
            gm = await clients.seated(mqtt.new_table())
            await gm.say(b"roll")
            assert await gm.hear() == b"roll"
