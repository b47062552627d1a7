"""Every theme that a party knows, indexed once however many tables ask."""

from itertools import chain

from party.room.state import Party
from party.room.themes.theme import OWN, Library, Theme, Wording
from party.room.values import once_per_value


class ThemeIndex:
    """The host's own themes, and then the library's."""

    def __init__(self, own: tuple[Wording, ...], library: Library) -> None:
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

    def ids_in(self, *packs: str) -> list[str]:
        """The themes of these packs, or of these learners' levels."""
        return list(chain(*(ids for pack, ids in self._ids_by_pack.items() if pack in packs)))

    def own_among(self, packs: tuple[str, ...]) -> list[str]:
        """The host's own themes, if their pack is one of these."""
        return self.ids_in(OWN) if OWN in packs else []

    def titled(self, title: str) -> Theme | None:
        return self._by_title.get(title.lower())


_index = once_per_value(ThemeIndex)


def index_of(party: Party, library: Library) -> ThemeIndex:
    return _index(party.host.themes, library)
