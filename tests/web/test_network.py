import socket

import pytest

from party.web.lan import network
from party.web.lan.network import Interface, ranked
from tests.support.guests import host, watcher
from tests.support.server import Server

HOME, CABLE = ["192.168.1.20", "wlan0"], ["10.0.0.5", "eth0"]


@pytest.mark.parametrize(
    ("real", "others"),
    [
        ("wlp3s0", ["docker0", "br-1f2e", "virbr0", "tun0", "wg0", "tailscale0", "vboxnet0"]),
        ("en0", ["utun3", "vmnet8", "bridge100"]),
        ("Intel(R) Wi-Fi 6 AX201", ["Hyper-V Virtual Ethernet Adapter", "TAP-Windows Adapter V9"]),
        ("Realtek PCIe GbE Family Controller", ["VirtualBox Host-Only Ethernet Adapter"]),
    ],
)
def test_wifi_and_ethernet_rank_before_vpns_and_virtual_machines(real, others):
    found = [Interface("127.0.0.1", "lo"), *(Interface("192.168.56.1", name) for name in others)]
    found += [Interface("169.254.3.3", "eth1"), Interface("172.20.10.2", real)]
    assert ranked(found)[0].name == real
    assert "lo" not in [each.name for each in ranked(found)]


def test_addresses_are_found_without_sending_anything(monkeypatch):
    expected = network.interfaces()
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    assert network.interfaces() == expected


def test_the_qr_code_follows_the_network_and_the_hosts_pick(rigged):
    board, desk = watcher(rigged), host(rigged)

    def shows(address):
        link = f"http://{address}:{rigged.port}/{rigged.code}"
        return board.until(lambda view: view["door"]["join"] == link).view["door"]

    assert not shows("127.0.0.1")["reachable"]
    rigged.rig(interfaces=[CABLE, HOME])
    first = shows(HOME[0])
    desk.does("address", address=CABLE[0])
    assert shows(CABLE[0])["qr"] != first["qr"]
    rigged.rig(interfaces=[["172.20.10.2", "wlan0"]])
    assert shows("172.20.10.2")["reachable"]


def test_when_its_port_is_taken_a_resumed_party_moves_to_a_free_one(tmp_path):
    with Server(tmp_path) as server:
        port, code = server.port, server.code
        server.kill()
        with socket.create_server(("127.0.0.1", port)):
            server.start()
        assert server.port != port
        assert watcher(server).view["door"]["code"] == code
