"""Whole packets from a WebSocket. amqtt's own reader has no size cap, and spins if closed mid-packet."""

import asyncio
from typing import Any

from aiohttp import WSMsgType, web
from amqtt.adapters import ReaderAdapter, StreamReaderAdapter
from amqtt.errors import AMQTTError, MQTTError, NoDataError
from amqtt.mqtt import packet_class
from amqtt.mqtt.packet import PUBLISH, MQTTFixedHeader, MQTTPacket

from fate_pwa.host.relay.guards import Refused
from fate_pwa.host.relay.limits import KB, Allowance, Limits

LARGEST_CONTROL_PACKET = 1 * KB
# Small things cost more to handle than their size says.
PACKET_COST = 4 * KB
FRAME_COST = 64


class Inbox(ReaderAdapter):
    def __init__(self, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._allowance = Allowance(limits)
        self._unread = bytearray()

    async def next_packet(self) -> MQTTPacket[Any, Any, Any]:
        """Raises EOFError once the client has gone."""
        try:
            header = await MQTTFixedHeader.from_stream(self)
            assert header
            largest = self._limits.message if header.packet_type == PUBLISH else LARGEST_CONTROL_PACKET
            if header.remaining_length > largest:
                raise Refused(f"That packet is over the limit of {largest} bytes.")
            await self._allowance.spend(max(header.remaining_length, PACKET_COST))
            body = asyncio.StreamReader()
            body.feed_data(await self.read(header.remaining_length))
            body.feed_eof()
            return await packet_class(header).from_stream(StreamReaderAdapter(body), header)
        except (AMQTTError, MQTTError, NoDataError, asyncio.IncompleteReadError, ValueError) as error:
            raise Refused("That isn't an MQTT packet.") from error

    async def read(self, n: int = -1) -> bytes:
        while len(self._unread) < n:
            frame = await self._socket.receive()
            if frame.type is WSMsgType.TEXT:
                raise Refused("MQTT travels in binary frames.")
            if frame.type is not WSMsgType.BINARY:
                raise EOFError
            self._unread += frame.data
            await self._allowance.spend(FRAME_COST)
        data = bytes(self._unread[:n])
        del self._unread[:n]
        return data

    def feed_eof(self) -> None:
        self._unread.clear()
