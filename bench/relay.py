"""How many tables of eight a relay holds with nothing lost, on loopback."""

import argparse
import asyncio
import os
import platform
import random
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from statistics import quantiles

import psutil
from aiohttp import ClientError

from fate_pwa.host.build.site import build
from fate_pwa.host.relay.limits import allow_sockets
from tests import mqtt
from tests.brokers.running import MOSQUITTO, Broker, mosquitto
from tests.e2e.servers import Server

SEATS = 8
STEPS = (10, 100, 250, 500)
MESSAGE_BYTES = 1000
# Each phone speaks this often, so a table has a message a second: several times the pace of real play.
SECONDS_A_TURN = 8
TURNS = 2
SECONDS_TO_ARRIVE = 5
SECONDS_A_STEP = 180
STAMP = struct.Struct("!16sBBd")  # table, seat, turn, when it was sent
FAILURES = (mqtt.Closed, ClientError, OSError)


@contextmanager
def embedded() -> Iterator[Broker]:
    with Server() as server:
        yield Broker([server.relay_url], [psutil.Process(server.pid)])


async def speak(phone: mqtt.Client, table: str, seat: int, wait: float) -> None:
    for turn in range(TURNS):
        await asyncio.sleep(SECONDS_A_TURN if turn else wait)
        stamp = STAMP.pack(bytes.fromhex(table), seat, turn, time.perf_counter())
        with suppress(*FAILURES):
            await phone.say(stamp.ljust(MESSAGE_BYTES))


async def listen(phone: mqtt.Client, table: str, delays: list[float]) -> None:
    """Adds a delay for each message that this phone was due, so the list's length counts what arrived."""
    due = {(bytes.fromhex(table), seat, turn) for seat in range(SEATS) for turn in range(TURNS)}
    with suppress(*FAILURES):
        while due:
            *message, sent = STAMP.unpack_from(await phone.hear())
            due.remove(tuple(message))  # A duplicate, or another table's message, stops the benchmark.
            delays.append(time.perf_counter() - sent)


async def play(broker: Broker, tables: int) -> tuple[int, str]:
    """The number of deliveries lost, and a row of figures."""
    (process,), rng, door = broker.processes, random.Random(tables), asyncio.Semaphore(32)
    async with mqtt.Clients(broker.urls[0], seconds=SECONDS_A_STEP) as clients:

        async def sit(table: str, seat: int) -> tuple[mqtt.Client, str, int]:
            async with door:
                return await clients.seated(table), table, seat

        ids = [mqtt.new_table() for _ in range(tables)]
        phones = await asyncio.gather(*(sit(table, seat) for table in ids for seat in range(SEATS)))
        delays: list[float] = []
        listeners = [asyncio.create_task(listen(phone, table, delays)) for phone, table, _ in phones]
        process.cpu_percent()
        await asyncio.gather(*(speak(*phone, rng.uniform(0, SECONDS_A_TURN)) for phone in phones))
        done, late = await asyncio.wait(listeners, timeout=SECONDS_TO_ARRIVE)
        cpu, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
        for listener in late:
            listener.cancel()
        await asyncio.gather(*done)
    due = len(phones) * SEATS * TURNS
    lost, centiles = due - len(delays), quantiles(delays, n=100)
    times = f"{centiles[49] * 1000:>7.0f} ms {centiles[98] * 1000:>7.0f} ms"
    return lost, f"{due:>10} {lost:>6} {times} {cpu:>5.0f}% {megabytes:>5.0f} MB"


def climb(name: str, start: Callable[[], AbstractContextManager[Broker]], steps: list[int]) -> None:
    print(f"{name}\n  Tables Deliveries   Lost     Median  99th cent.   CPU   Memory")
    held = 0
    for tables in steps:
        with start() as broker:
            try:
                lost, row = asyncio.run(play(broker, tables))
            except FAILURES as error:
                lost, row = 1, f"not everyone was seated: {error!r}"
        print(f"  {tables:>6} {row}", flush=True)
        if lost:
            break
        held = tables
    print(f"  Held {held} tables with nothing lost" + (", the most tried." if held == steps[-1] else "."))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--tables", type=int, nargs="+", default=STEPS, help="the steps, from 1 to 500")
    steps = sorted(parser.parse_args().tables)
    if not 1 <= steps[0] <= steps[-1] <= STEPS[-1]:
        parser.error(f"a step is from 1 to {STEPS[-1]} tables")
    build()
    allow_sockets(steps[-1] * SEATS)
    print(f"Tables of {SEATS}, each sending {MESSAGE_BYTES} bytes a second to all its seats.")
    print(f"The phones share the relay's {os.cpu_count()} {platform.machine()} cores.")
    climb("Embedded relay", embedded, steps)
    if MOSQUITTO:
        climb("Mosquitto", mosquitto, steps)
    else:
        print("Mosquitto isn't installed, so it wasn't measured. `make brokers` installs it.")
