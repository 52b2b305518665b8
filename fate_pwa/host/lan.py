"""The address at which phones on the same network reach this computer."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have private addresses too, which a phone can't reach.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


def interfaces() -> list[tuple[str, str]]:
    """Each IPv4 address with its interface's name, read from the system without sending anything."""
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def best_addresses(candidates: Iterable[tuple[str, str]]) -> list[str]:
    """The usable addresses, the likeliest to be the room's Wi-Fi first."""
    ranked = []
    for name, text in candidates:
        address = IPv4Address(text)
        if not address.is_loopback:
            virtual = name.lower().startswith(VIRTUAL)
            home_router = text.startswith("192.168.")
            ranked.append(((virtual, address.is_link_local, not address.is_private, not home_router), text))
    return [text for _, text in sorted(ranked)]
