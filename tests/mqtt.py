"""A bare MQTT 3.1.1 client over WebSocket. It shares no code with the relay, and can send wrong packets."""

import asyncio
import secrets

import aiohttp

CONNACK, PUBLISH, SUBACK, UNSUBACK = 0x20, 0x30, 0x90, 0xB0
PING, PONG, DISCONNECT = b"\xc0\0", 0xD0, b"\xe0\0"
PATIENCE = 60


class Closed(Exception):
    """The broker hung up. The text is the reason that it gave, if any."""


def new_table():
    return secrets.token_hex(16)


def header(first, length):
    encoded = [first]
    while length > 127:
        length, low = divmod(length, 128)
        encoded.append(low | 128)
    return bytes([*encoded, length])


def packet(first, body):
    return header(first, len(body)) + body


def text(value):
    return len(value.encode()).to_bytes(2) + value.encode()


def connect(user, *, client_id=None, will=None, clean=True, level=4):
    flags = (0x80 if user else 0) | (4 if will else 0) | (2 if clean else 0)
    fields = [client_id or secrets.token_hex(8), *(will or ()), *([user] if user else ())]
    return packet(0x10, text("MQTT") + bytes([level, flags, 0, 0]) + b"".join(map(text, fields)))


def subscribe(topic):
    return packet(0x82, b"\0\1" + text(topic) + b"\0")


def publish(topic, payload, *, retain=False, qos=0):
    return packet(PUBLISH | qos << 1 | retain, text(topic) + (b"\0\1" if qos else b"") + payload)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.topic = None
        self._unread = bytearray()

    async def send(self, data):
        await self.socket.send_bytes(data)

    async def say(self, payload, **options):
        await self.send(publish(self.topic, payload, **options))

    async def next_packet(self):
        (first,) = await self._read(1)
        length = 0
        for shift in (0, 7, 14, 21):
            (byte,) = await self._read(1)
            length |= (byte & 127) << shift
            if byte < 128:
                break
        return first, await self._read(length)

    async def hear(self):
        first, body = await self.next_packet()
        assert first & 0xF0 == PUBLISH
        return body[2 + int.from_bytes(body[:2]) :]

    async def until_closed(self):
        """Reads whatever is left, and returns the broker's reason for hanging up."""
        try:
            while True:
                await self.next_packet()
        except Closed as closed:
            return str(closed)

    async def _read(self, size):
        while len(self._unread) < size:
            frame = await self.socket.receive()
            if frame.type is not aiohttp.WSMsgType.BINARY:
                raise Closed(frame.extra or "")
            self._unread += frame.data
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data


class Clients:
    """Opens clients of one broker, and closes them all at the end."""

    def __init__(self, url, *, seconds=PATIENCE, **connector):
        self.url = url
        self._user_names = "?anonymous" not in str(url)
        self._deadline = asyncio.timeout(seconds)
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, **connector))
        self._opened = []

    async def open(self, **options):
        self._opened.append(Client(await self._session.ws_connect(self.url, protocols=["mqtt"], **options)))
        return self._opened[-1]

    async def connected(self, table, **options):
        client = await self.open()
        client.topic = f"fate/{table}"
        await client.send(connect(table if self._user_names else None, **options))
        if (answer := await client.next_packet()) != (CONNACK, b"\0\0"):
            raise Closed(f"The broker answered {answer}")
        return client

    async def seated(self, table, **options):
        client = await self.connected(table, **options)
        await client.send(subscribe(client.topic))
        assert await client.next_packet() == (SUBACK, b"\0\1\0")
        return client

    async def __aenter__(self):
        await self._deadline.__aenter__()
        return self

    async def __aexit__(self, *error):
        await self._session.close()
        await self._deadline.__aexit__(*error)
