"""Which of the laptop's addresses the guests' phones can reach. Nothing is sent to find out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
EVERYWHERE = ["0.0.0.0", ""]

_VIRTUAL = re.compile(
    r"^(br-|virbr|veth|tun|tap|utun|wg|ppp|zt|lxc|lxd|cni|podman|awdl|llw|ipsec|gif|stf|ham|feth)"
    r"|docker|vmnet|vmware|vbox|virtualbox|vethernet|hyper-v|wsl|vpn|wireguard|wintun|tailscale"
    r"|zerotier|hamachi|nordlynx|anyconnect|parallels|vnic|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)


@dataclass(frozen=True)
class Interface:
    address: str
    name: str


def listening_on(bind: str) -> tuple[Interface, ...]:
    """The addresses at which a server bound there can be reached."""
    return tuple(interfaces()) if bind in EVERYWHERE else (Interface(bind, ""),)


def interfaces() -> list[Interface]:
    """The laptop's IPv4 addresses, the likeliest first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    return ranked(
        Interface(ip.ip, adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def ranked(found: Iterable[Interface]) -> list[Interface]:
    usable = (each for each in found if not IPv4Address(each.address).is_loopback)
    return sorted(usable, key=_rank)


def _rank(interface: Interface) -> tuple[bool, ...]:
    address = IPv4Address(interface.address)
    return (
        bool(_VIRTUAL.search(interface.name)),
        address.is_link_local,
        not address.is_private,
        not _WIRELESS.search(interface.name),
        not _WIRED.search(interface.name),
        not interface.address.startswith("192.168."),
    )
