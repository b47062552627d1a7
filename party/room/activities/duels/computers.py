"""Seats for the computer. It comes for one match and leaves after it; `party.rival` plays it."""

from itertools import count

from party.room.activities.duels import commands
from party.room.activities.duels.base import place_of
from party.room.activities.duels.match import open_matches
from party.room.activities.duels.seating import require_free
from party.room.context import Context
from party.room.labels import likeness
from party.room.people.faces import COMPUTERS_FACE
from party.room.people.state import Computer, ComputerLanguage, Player
from party.room.state import Party
from party.room.values import replace, without

_NAMES: dict[ComputerLanguage, str] = {"es": "La Máquina", "en": "The Machine"}


def computer_seat(player: str) -> str:
    """The key of the computer's seat, which no token's key can equal."""
    return f"computer {player}"


def challenge(context: Context, command: commands.Challenge) -> Party:
    language = _first_known(command.language, context.party.settings.language)
    return _open(context, (context.me.id,), Computer(command.level, language))


def fill_table(context: Context, command: commands.FillTable) -> Party:
    require_free(context.party, command.players)
    language = _first_known(context.party.settings.language)
    return _open(context, command.players, Computer(command.level, language))


def may_remark(context: Context) -> bool:
    return bool(context.player and context.player.computer and context.player.match)


def remark(context: Context, command: commands.Remark) -> Party:
    match, _ = place_of(context)
    return context.party.with_state(replace(match, remark=command.remark, tale=command.tale))


def dismiss_idle(party: Party) -> Party:
    """Takes out each computer whose match has closed."""
    for player in party.players.values():
        if player.computer and player.match is None:
            seats = without(party.seats, computer_seat(player.id))
            party = replace(party, players=without(party.players, player.id), seats=seats)
    return party


def _first_known(*wanted: str | None) -> ComputerLanguage:
    """The first of these languages that the computer can play in, or else English."""
    bases = (each.partition("-")[0] for each in wanted if each)
    return next((known for base in bases for known in _NAMES if known == base), "en")


def _open(context: Context, people: tuple[str, ...], computer: Computer) -> Party:
    party, number = context.party.numbered("player")
    taken = {likeness(each.name) for each in party.players.values()}
    base = _NAMES[computer.language]
    names = (base if each == 1 else f"{base} {each}" for each in count(1))
    name = next(each for each in names if likeness(each) not in taken)
    player = Player(f"p{number}", name, COMPUTERS_FACE, computer)
    seats = {**party.seats, computer_seat(player.id): player.id}
    party = replace(party.with_players(player), seats=seats)
    return open_matches(party, [(people, (player.id,))], context.facts)
