"""Every theme that a party knows, indexed once however many tables ask."""

from party.room.state import Party
from party.room.themes.theme import OWN, Library, Theme, Wording


class ThemeIndex:
    """The host's own themes, and then the library's."""

    def __init__(self, own: tuple[Wording, ...], library: Library) -> None:
        self._own = own
        self._library = library
        languages = dict.fromkeys(each for theme in library.values() for each in theme.text)
        hosts = (Theme(f"{OWN} {each.title}", OWN, dict.fromkeys(languages, each)) for each in own)
        self.by_id = {theme.id: theme for theme in (*hosts, *library.values())}
        self._ids_by_pack: dict[str, list[str]] = {}
        self._by_title: dict[str, Theme] = {}
        for theme in self.by_id.values():
            for group in filter(None, (theme.pack, theme.level)):
                self._ids_by_pack.setdefault(group, []).append(theme.id)
            for wording in theme.text.values():
                self._by_title.setdefault(wording.title.lower(), theme)

    def is_made_of(self, own: tuple[Wording, ...], library: Library) -> bool:
        return own is self._own and library is self._library

    def ids_in(self, *packs: str) -> list[str]:
        ids: list[str] = []
        for pack, members in self._ids_by_pack.items():
            if pack in packs:
                ids += members
        return ids

    def titled(self, title: str) -> Theme | None:
        return self._by_title.get(title.lower())


_latest = ThemeIndex((), {})


def index_of(party: Party, library: Library) -> ThemeIndex:
    """The same one until the themes are replaced. `lru_cache` would hash them all at each call."""
    global _latest
    if not _latest.is_made_of(party.host.themes, library):
        _latest = ThemeIndex(party.host.themes, library)
    return _latest
