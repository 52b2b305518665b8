"""A make-believe network with its own clock. It can lose, repeat and reorder what it carries."""

import heapq
import itertools
import os
from hashlib import sha256, sha512
from random import Random

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

PRIME = 2**255 - 19


class Cipher:
    def topic(self, secret):
        return sha256(f"topic {secret}".encode()).hexdigest()[:32]

    def lock(self, secret, plain):
        nonce = os.urandom(12)
        return nonce + self._cipher(secret).encrypt(nonce, plain, None)

    def unlock(self, secret, locked):
        try:
            return self._cipher(secret).decrypt(locked[:12], locked[12:], None)
        except (InvalidTag, ValueError):
            return None

    def agree(self, secret, key):
        try:
            y = int.from_bytes(bytes.fromhex(key), "little") % 2**255
            u = (1 + y) * pow(1 - y, -1, PRIME) % PRIME  # the same point, in X25519's form
            ours = X25519PrivateKey.from_private_bytes(sha512(bytes.fromhex(secret)).digest()[:32])
            return ours.exchange(X25519PublicKey.from_public_bytes(u.to_bytes(32, "little"))).hex()
        except ValueError:
            return ""

    def _cipher(self, secret):
        return ChaCha20Poly1305(sha256(f"key {secret}".encode()).digest())


class Air:
    def __init__(self, relay="relay", seed=0, *, loss=0.0, repeats=0.0, jitter=0):
        self.relay, self.rng = relay, Random(seed)
        self.loss, self.repeats, self.jitter = loss, repeats, jitter
        self.now = 0
        self.wires = []
        self.carried = []  # (topic, frame): all that a relay would see
        self.retained = {}  # by topic
        self.numbers = itertools.count()
        self._due = []

    def radio(self, step):
        return Radio(self, step)

    def later(self, delay, work):
        heapq.heappush(self._due, (self.now + delay, next(self.numbers), work))

    def run(self, seconds=2):
        end = self.now + round(seconds * 1000)
        while self._due and self._due[0][0] <= end:
            self.now, _, work = heapq.heappop(self._due)
            work()
        self.now = end

    def carry(self, topic, frame):
        self.carried.append((topic, frame))
        for wire in self.wires:
            if wire.topic == topic and self.rng.random() >= self.loss:
                for _ in range(1 + (self.rng.random() < self.repeats)):
                    self.later(5 + self.rng.randint(0, self.jitter), lambda wire=wire: wire.receive(frame))

    def retain(self, topic, frame):
        self.retained = {key: each for key, each in (self.retained | {topic: frame}).items() if each}
        for wire in self.wires:
            if wire.topic == topic:
                self.later(5, lambda wire=wire: wire.receive(frame))


class Wire:
    def __init__(self, radio, topic, ear):
        self.radio, self.topic, self.ear = radio, topic, ear
        radio.air.wires.append(self)

    @property
    def works(self):
        return self.radio.online and self in self.radio.air.wires

    def tell(self):
        def subscribe():
            if frame := air.retained.get(self.topic):
                self.receive(frame)

        air = self.radio.air
        air.later(5, subscribe)
        air.later(5, lambda: self in air.wires and self.ear.connected(self.works))

    def receive(self, frame):
        if self.works:
            self.radio.received.append(frame)
            self.ear.heard(frame)

    def send(self, frame):
        if self.works:
            self.radio.air.carry(self.topic, frame)

    def keep(self, frame):
        """As over TCP, these frames come once and in order."""
        air = self.radio.air
        if self.works and air.rng.random() >= air.loss:
            air.retain(self.topic, frame)

    def close(self):
        self.radio.air.wires.remove(self)

    async def offer(self):
        self.topic = f"pair{next(self.radio.air.numbers)}"
        return self.topic

    async def answer(self, offer):
        self.topic = offer
        return offer

    async def accept(self, answer):
        for wire in self.radio.air.wires:
            if wire.topic == answer == self.topic:
                wire.tell()


class Radio:
    """One phone's port to the air."""

    cipher = Cipher()

    def __init__(self, air, step):
        self.air, self.step = air, step
        self.online = True
        self.received = []
        self._alarm = None

    @property
    def wires(self):
        return [wire for wire in self.air.wires if wire.radio is self]

    def go_online(self, online):
        self.online = online
        for wire in self.wires:
            wire.tell()

    def switch_off(self):
        self.step = lambda: None
        for wire in self.wires:
            wire.close()

    def dial(self, relay, topic, ear):
        wire = Wire(self, f"{relay} {topic}", ear)
        wire.tell()
        return wire

    shelf = dial  # here, what is kept always comes first

    def pairing(self, ear):
        return Wire(self, None, ear)

    def clock(self):
        return self.air.now

    def wake(self, delay):
        at = self.air.now + delay
        if self._alarm is None or at < self._alarm:
            self._alarm = at
            self.air.later(delay, lambda: self._ring(at))

    def _ring(self, at):
        if self._alarm == at:
            self._alarm = None
            self.step()
