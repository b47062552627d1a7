"""Which of the laptop's addresses the guests' phones can reach. Nothing is sent to find out."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import Any

import ifaddr
import psutil

LOOPBACK = "127.0.0.1"
EVERYWHERE = ["0.0.0.0", ""]

_VIRTUAL = re.compile(
    r"^(br-|virbr|veth|tun|tap|utun|wg|ppp|zt|lxc|lxd|cni|podman|awdl|llw|ipsec|gif|stf|ham|feth)"
    r"|docker|vmnet|vmware|vbox|virtualbox|vethernet|hyper-v|wsl|vpn|wireguard|wintun|tailscale"
    r"|zerotier|hamachi|nordlynx|anyconnect|parallels|vnic|bluetooth|virtual|pangp|fortinet|tunnel",
    re.IGNORECASE,
)
# Where the laptop shares its own connection, phones do reach an adapter that is called virtual.
_HOTSPOT = re.compile(r"wi-?fi direct|hosted network|^bridge1\d\d", re.IGNORECASE)
# What a Mac gives itself on a network that has only IPv6 (RFC 7335).
_TRANSLATED = IPv4Network("192.0.0.0/29")
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)


@dataclass(frozen=True)
class Interface:
    address: str
    name: str

    @property
    def doubtful(self) -> bool:
        """Whether phones are unlikely to reach it."""
        if not self.name:
            # The host bound the server there, and knows why.
            return self.address == LOOPBACK
        address = IPv4Address(self.address)
        virtual = bool(_VIRTUAL.search(self.name)) and not _HOTSPOT.search(self.name)
        return virtual or address.is_link_local or address in _TRANSLATED


def listening_on(bind: str) -> tuple[Interface, ...]:
    """The addresses at which a server bound there can be reached."""
    return tuple(interfaces()) if bind in EVERYWHERE else (Interface(bind, ""),)


def interfaces() -> list[Interface]:
    """The laptop's IPv4 addresses, the likeliest first."""
    try:
        return connected(ifaddr.get_adapters(), psutil.net_if_stats())
    except OSError:
        return []


def connected(adapters: Iterable[ifaddr.Adapter], states: Mapping[str, Any]) -> list[Interface]:
    """Ranks the addresses of the adapters that are up. One that is down keeps a stale one."""
    down = {name for name, state in states.items() if not state.isup}
    return ranked(
        Interface(ip.ip, adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.nice_name not in down
    )


def ranked(found: Iterable[Interface]) -> list[Interface]:
    usable = (each for each in found if not IPv4Address(each.address).is_loopback)
    return sorted(usable, key=_rank)


def _rank(interface: Interface) -> tuple[bool, ...]:
    address = IPv4Address(interface.address)
    return (
        interface.doubtful,
        bool(_HOTSPOT.search(interface.name)),
        not address.is_private,
        not _WIRELESS.search(interface.name),
        not _WIRED.search(interface.name),
        not interface.address.startswith("192.168."),
    )
