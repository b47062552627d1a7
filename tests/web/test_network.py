import socket
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from party.web.lan import network
from party.web.lan.links import Links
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


@pytest.mark.parametrize(
    "other",
    [
        Interface("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2"),
        Interface("192.168.9.2", "PANGP Virtual Ethernet Adapter"),
        Interface("192.168.9.2", "Fortinet SSL Virtual Ethernet Adapter"),
        Interface("192.0.0.2", "en1"),
        Interface("169.254.3.3", "wlan1"),
    ],
)
def test_real_wifi_on_any_private_network_ranks_before_what_only_looks_like_it(other):
    wifi = Interface("10.0.0.7", "Intel(R) Wi-Fi 6 AX201")
    assert ranked([other, wifi])[0] == wifi


def test_an_adapter_that_is_down_is_left_out_with_its_last_address():
    adapters = [
        Adapter("{1}", "Intel(R) Wi-Fi 6", [IP("192.168.1.20", 24, "Wi-Fi")]),
        Adapter("{2}", "Realtek GbE", [IP("10.0.0.5", 24, "Ethernet")]),
    ]
    states = {"Wi-Fi": SimpleNamespace(isup=False), "Ethernet": SimpleNamespace(isup=True)}
    assert network.connected(adapters, states) == [Interface("10.0.0.5", "Realtek GbE")]


@pytest.mark.parametrize(
    ("address", "name", "reachable"),
    [
        ("172.17.0.1", "docker0", False),
        ("169.254.3.3", "wlan0", False),
        ("192.0.0.2", "en0", False),
        ("10.8.0.2", "PANGP Virtual Ethernet Adapter", False),
        ("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter", True),
        ("172.20.10.2", "en0", True),
    ],
)
def test_the_only_address_is_doubted_if_no_phone_is_likely_to_reach_it(
    room, address, name, reachable
):
    links = Links(7256, "key")
    links.follow([Interface(address, name)])
    assert links.door(room.party, None).reachable == reachable


@pytest.mark.parametrize(
    ("password", "error"),
    [
        ("", None),
        ("1234567", "too_short"),
        ("12345678", None),
        ("z" * 64, "too_long"),
        ("a" * 64, None),
    ],
)
def test_a_wifi_password_is_one_that_wpa_allows(lobby, password, error):
    assert host(lobby).tries("wifi", name="Casa", password=password).get("error") == error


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
