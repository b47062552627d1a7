"""Gets a message through, past drops and the rate limit."""

import time

from tests.support.guests import DROPPED


def insist(guest, proxy, act):
    """As a page does: after a drop it comes back, and tries the very same thing again."""
    dropped = False
    while True:
        try:
            if dropped:
                guest.connect(port=proxy.port)
            return act()
        except DROPPED:
            dropped = True


def judged(guest, event, message):
    """The first answer that is not the rate limit's, which depends on the machine's speed."""
    while (answer := guest.ask(event, message)).get("error") == "too_fast":
        time.sleep(0.05)
    return answer
