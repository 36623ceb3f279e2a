"""The addresses that are printed and put in the QR code. No test listens on any of them."""

import re
from urllib.parse import unquote

import ifaddr
import pytest
import segno
from playwright.sync_api import expect

from partydeck.viewer import addresses
from viewer.evening import DISCO, set_up, start


@pytest.fixture
def network(monkeypatch):
    def of(*own):
        adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net")]) for each in own]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return of


@pytest.mark.parametrize("host", addresses.EVERYWHERE)
def test_phones_are_given_the_likeliest_address_first(network, host):
    network("172.17.0.1", "10.0.0.7", "192.168.1.23", "192.168.1.4", "10.0.0.7")
    likeliest_first = "192.168.1.4", "192.168.1.23", "10.0.0.7", "172.17.0.1"
    assert addresses.for_phones(host, 8501) == [f"http://{each}:8501" for each in likeliest_first]


def test_phones_are_given_no_address_that_they_cannot_reach(network):
    network("127.0.0.1", "169.254.3.4", ("fe80::1", 0, 2))
    assert addresses.for_phones("0.0.0.0", 8501) == []


@pytest.mark.parametrize(
    ("host", "own", "phones"),
    [
        ("127.0.0.1", "http://127.0.0.1:80", []),
        ("localhost", "http://localhost:80", []),
        ("::1", "http://[::1]:80", []),
        ("10.0.0.7", "http://10.0.0.7:80", ["http://10.0.0.7:80"]),
        ("fd00::7", "http://[fd00::7]:80", ["http://[fd00::7]:80"]),
        ("laptop.local", "http://laptop.local:80", ["http://laptop.local:80"]),
        ("0.0.0.0", "http://127.0.0.1:80", ["http://192.168.1.23:80"]),
    ],
)
def test_each_host_has_an_address_for_this_computer_and_those_for_phones(network, host, own, phones):
    network("192.168.1.23")
    assert (addresses.for_this_computer(host, 80), addresses.for_phones(host, 80)) == (own, phones)


def modules(data_uri):
    """The dark squares of a QR code, as its SVG draws them."""
    return re.findall(r" d=['\"]([^'\"]+)", unquote(data_uri))[-1]


def test_the_lobbys_qr_code_opens_the_room_and_holds_nothing_else(device, server):
    room, address = start(set_up(device(), server, DISCO)), f"192.168.1.23:{server.port}"
    assert f"Phones join at http://{address} or http://10.0.0.7:{server.port}\n" in server.output
    expect(room.host.find(".invite")).to_contain_text(address)
    qr = room.host.page.get_by_alt_text(f"A QR code that opens room {room.code}")
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    wanted = segno.make(f"http://{address}/room?code={room.code}", micro=False).svg_data_uri(border=2)
    assert modules(qr.get_attribute("src")) == modules(wanted)
