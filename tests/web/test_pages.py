import re

import pytest
import requests


@pytest.mark.parametrize("link", ["join", "board", "host"])
def test_a_page_and_all_that_it_loads_come_from_the_laptop(lobby, link):
    page = requests.get(lobby.info[link])
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert lobby.host_key not in page.text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(assets) >= 3
    for asset in assets:
        response = requests.get(lobby.url + asset)
        assert response.ok
        assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize("path", ["package.json", "src/phone/main.tsx", "..%2Fpackage.json"])
def test_only_the_bundle_is_served(lobby, path):
    assert requests.get(f"{lobby.url}/static/{path}").status_code == 404


@pytest.mark.parametrize("path", ["/", "/socket.io/?EIO=4&transport=polling"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "127.0.0.1.rebound.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(lobby, path, headers, status):
    assert requests.get(lobby.url + path, headers=headers).status_code == status


def test_polling_by_script_tag_is_refused(lobby):
    assert requests.get(f"{lobby.url}/socket.io/?EIO=4&transport=polling&j=0").status_code == 403


@pytest.mark.parametrize("path", ["/KXRT", "/tv/KXRT", "/tv"])
@pytest.mark.parametrize("after", [".", ")", "%20", ").", "%20y%20listo", "%C2%BB"])
def test_a_link_with_what_followed_it_in_a_message_leads_to_its_page(lobby, path, after):
    assert requests.get(lobby.url + path + after).url == lobby.url + path


@pytest.mark.parametrize(
    ("path", "prefers", "language"),
    [
        ("/", "en-GB,es;q=0.8", "en"),
        ("/", "fr-FR,en-US;q=0.5", "en"),
        ("/", "de,fr;q=0.5", "es"),
        ("/", "es-MX,en;q=0.9", "es"),
        ("/tv", "en", "es"),
    ],
)
def test_a_phone_gets_its_browsers_language_alone_and_the_board_the_partys(
    lobby, path, prefers, language
):
    page = requests.get(lobby.url + path, headers={"Accept-Language": prefers}).text
    assert ("Cómo se juega" in page, "How to play" in page) == (language == "es", language == "en")
