import pytest

from tests.stress.insisting import insist
from tests.support.guests import PHRASES, joined, next_move, start, watcher
from tests.support.proxy import Proxy
from tests.support.size import sized


def play_through(proxy, guests, board):
    """Returns how many moves were meant."""
    moves = 0
    while guests[0].duel["phase"] == "playing":
        for guest, answer in zip(guests, PHRASES[::-1], strict=True):
            insist(guest, proxy, guest.catch_up)
            if move := next_move(guest.view, answer):
                command = guest.command(move[0], **move[1])
                reply = insist(guest, proxy, lambda g=guest, c=command: g.ask("command", c))
                assert reply.get("error") in (None, "stale", "too_fast")
                moves += reply.get("error") != "too_fast"
        insist(board, proxy, board.catch_up)
    return moves


@pytest.mark.timeout(3600)
def test_through_cuts_delays_and_stalls_each_move_acts_once_and_every_screen_agrees(server):
    guests, board = joined(server, "Ana", "Íñigo"), watcher(server)
    screens, total = [*guests, board], 0
    with Proxy(server.port, seed=5, odds=(0.02, 0.005, 0.05)) as proxy:
        for _ in range(duels := sized(3, 50)):
            start(*(guest.connect() for guest in guests))
            for screen in screens:
                insist(screen, proxy, lambda screen=screen: screen.connect(port=proxy.port))
            moves = play_through(proxy, guests, board)
            truth = watcher(server).duel
            assert (truth["phase"], truth["step"]) == ("story", moves)
            assert [insist(each, proxy, each.catch_up).duel for each in screens] == [truth] * 3
            total += moves
            for guest in guests:
                guest.connect().does("finish")
    print(f"{duels} duels, {total} moves, {dict(proxy.mischief)}")
    assert proxy.mischief["cuts"]
