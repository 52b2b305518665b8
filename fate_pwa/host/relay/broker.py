"""amqtt's broker, with no port of its own. This is the only code that leans on its private parts."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from uuid import uuid4

from amqtt.adapters import StreamReaderAdapter, WriterAdapter
from amqtt.broker import Broker
from amqtt.contexts import BrokerConfig, ListenerConfig, ListenerType
from amqtt.session import Session

from fate_pwa.host.relay import guards

MESSAGES_IN_HAND = 64


class EmbeddedBroker(Broker):
    def __init__(self) -> None:
        super().__init__(
            BrokerConfig(
                listeners={"default": ListenerConfig(type=ListenerType.EXTERNAL)},
                plugins={"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
            )
        )
        # Bounded, so that senders wait when the broker is busy.
        self._broadcast_queue = asyncio.Queue(MESSAGES_IN_HAND)

    @asynccontextmanager
    async def client(self, topic: str, writer: WriterAdapter) -> AsyncIterator[Callable[[bytes], None]]:
        """Connects a client, and gives the function that takes its packets."""
        client_id, packets = uuid4().hex, asyncio.StreamReader()
        packets.feed_data(guards.clean_start(client_id, topic))
        session = asyncio.create_task(self._session(client_id, packets, writer))
        try:
            yield packets.feed_data
        finally:
            session.cancel()
            await asyncio.wait([session])

    async def _session(self, client_id: str, packets: asyncio.StreamReader, writer: WriterAdapter) -> None:
        try:
            await self.external_connected(StreamReaderAdapter(packets), writer, "default")
        finally:
            await self._cleanup_session(client_id)

    async def _del_all_subscriptions(self, session: Session) -> None:
        """amqtt would search every table, which stalls the relay when many phones leave at once."""
        topic = session.username or ""
        self._del_subscription(topic, session)
        if self.subscriptions.get(topic) == []:
            del self.subscriptions[topic]
