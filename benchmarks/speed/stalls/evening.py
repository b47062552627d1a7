"""An evening at the limits, in which every command is sent where it has most to do."""

from collections.abc import Sequence

from benchmarks.speed.client import until, while_reading
from benchmarks.speed.guests import PHRASES, Guest, Message, Table, join_all, send_at_once
from benchmarks.speed.ring import PHRASE, Ring, in_circle
from benchmarks.speed.servers import Server
from benchmarks.speed.stalls import files
from benchmarks.speed.stalls.bystander import Bystander
from benchmarks.speed.uploads import noise, photo, upload
from party.room.album.editing import MAX_ACCOUNT
from party.room.labels import MAX_NOTE
from party.room.plan.checking import MAX_SENT_IN

# As many of the longest themes as fit in one message.
_THEMES_IN_A_MESSAGE = 60


class Evening:
    def __init__(self, server: Server, bystander: Bystander) -> None:
        self._server = server
        self._bystander = bystander
        self._host = Guest(server, server.info["host_key"])
        self._guests: list[Guest] = []
        until(lambda: self._host.sections)

    def play(self, players: int, themes: int) -> None:
        self._one(self._host, "rehearse", rehearsing=True)
        self._one(self._host, "rehearse", rehearsing=False)
        self._just_two()
        with self._bystander.during("`join`, everyone at once"):
            self._guests = join_all(self._server, players)
        with self._bystander.during("nothing"):
            pass
        self._files(themes)
        self._themes(themes)
        self._lobby()
        self._a_round_of_tables(files.theme_rows(themes)[-1][0])
        self._deals()
        self._a_circle(files.theme_rows(themes)[-1][0])
        self._a_programme()
        self._a_celebration()
        self._a_class()
        self._one_duel_and_an_audience()
        self._departures()

    def _just_two(self) -> None:
        ana, bo = Table(self._host, join_all(self._server, 2)).guests
        self._one(ana, "propose", theme="Cine")
        self._one(bo, "accept", theme="Cine")
        self._one(ana, "change_theme")
        for guest in (ana, bo):
            guest.do({"type": "quit"})
            guest.client.close()

    def _files(self, themes: int) -> None:
        text, book = files.text_file(themes), files.workbook(files.theme_rows(themes))
        brackets = files.workbook([["Cine"]], number_format="[" * 15 * themes)
        for case, method, body in (
            ("POST of a workbook whose number format is all `[`", "POST", brackets),
            ("POST of one line of `a,`", "POST", b"a," * 262 * themes),
            ("POST of many lines of `a,`", "POST", (b"a," * 261 + b"\n") * themes),
            (f"POST of {themes} themes as text", "POST", text),
            (f"PUT of {themes} themes as text", "PUT", text),
            (f"PUT of {themes} themes as a workbook", "PUT", book),
        ):
            with self._bystander.during(case):
                status = files.fetch(self._server, method, "/desk/list", files.upload(body))
            # A file that is only looked at may be refused.
            assert status == 200 or (status, method) == (422, "POST"), case
        with self._bystander.during("the PDF with the host's themes"):
            assert files.fetch(self._server, "GET", "/desk/kit/es/a4/salome.pdf") == 200

    def _themes(self, themes: int) -> None:
        host, rows = self._host, files.theme_rows(themes)[:_THEMES_IN_A_MESSAGE]
        self._one(host, "add_themes", themes=[{"title": r[0], "questions": r[:0:-1]} for r in rows])
        self._one(host, "remove_theme", theme=rows[0][0])
        self._one(host, "packs", packs=[pack["name"] for pack in host["desk"]["packs"]])
        with self._bystander.during("the `themes` query"):
            host.ask("themes", {"language": "es"})

    def _lobby(self) -> None:
        host, (ana, bo, *_) = self._host, self._guests
        self._one(host, "configure", format="tables")
        self._one(host, "wifi", name="Fiesta", password="salome salome")
        self._one(host, "set_language", language="es")
        self._one(host, "address", address="127.0.0.1")
        self._one(host, "rename", player=ana["me"]["id"], name="Ana" + "\u0301\u0323" * 5000)
        self._one(ana, "set_face", character=3, colour=4)
        self._one(host, "fix_language", fixed="themes")
        self._one(ana, "invite", player=bo["me"]["id"])
        self._one(bo, "decline", player=ana["me"]["id"])
        self._one(ana, "challenge", level="easy")
        self._one(ana, "leave")
        self._one(host, "fill_table", players=[ana["me"]["id"]], level="easy")
        self._one(ana, "leave")

    def _a_round_of_tables(self, theme: str) -> None:
        host, guests = self._host, self._guests
        self._all(guests, "ready", ready=True)
        firsts = [guest for guest in guests if guest["me"]["side"] == 0]
        ana, bo = self._table_of(firsts[0])
        self._one(ana, "shuffle", shuffles=0)
        self._one(ana, "propose", theme=theme)
        self._one(bo, "accept", theme=theme)
        self._one(host, "set_theme", theme=theme)
        self._one(ana, "write", phrase=PHRASES[0])
        self._one(ana, "unseal")
        self._all(guests, "write", phrase=PHRASES[0])
        self._one(ana, "share", shared=True)
        for switch, field in (("pause", "paused"), ("blank", "blank"), ("lock", "locked")):
            for value in (True, False):
                self._one(host, switch, **{field: value})
        self._one(host, "end_round")
        self._one(ana, "next_question", asked=0)
        self._one(ana, "next_story", teller=ana["duel"]["teller"])
        self._one(ana, "rematch")
        self._one(bo, "rematch")
        self._one(firsts[1], "finish")
        self._one(host, "end_stories")
        self._clear_the_room()
        self._one(host, "set_theme", theme=None)

    def _deals(self) -> None:
        host, ids = self._host, [guest["me"]["id"] for guest in self._guests]
        self._one(host, "deal", " in pairs", size=1)
        self._clear_the_room(" with every table open")
        # After this one duel everybody has met everybody, and no swap can help a deal.
        self._one(host, "pair", " of half the room against the other", sides=[ids[::2], ids[1::2]])
        self._one(host, "cancel", duel=host["desk"]["duels"][0]["id"])
        for size in (1, 6):
            self._one(host, "deal", f" in sides of {size} once all have met", size=size)
            self._clear_the_room()

    def _a_circle(self, theme: str) -> None:
        host, guests = self._host, self._guests
        ring = Ring(host, guests)
        self._one(host, "set_pace", pace="untimed")
        self._one(host, "open_circle", theme=theme)
        # One holds back each time, since writing ends when the last is done.
        self._all(guests[1:], "circle_pass")
        self._all(guests[1:], "circle_write", phrase=PHRASE)
        self._one(guests[0], "circle_write", " that ends the writing", phrase=PHRASE)
        self._each_move_in(ring)
        holder, draw = ring.next_draw()
        ring.use_every_try()
        self._one(holder, "circle_draw", " after everyone's try", **draw)
        # The tiles so far may have used up the phrases that can have a vote.
        ring.start_afresh()
        self._bystander.let_settle()
        self._at_once("circle_guess", ring.mixed_guesses())
        ring.settle()
        # Wrong guesses that arrive during the last call use its try, and may end it.
        if host["circle"]["phase"] == "solving":
            self._one(host, "circle_next", " to the vote")
        first, second, *_ = host["circle"]["candidates"]
        self._all(
            [each for each in guests if each["me"]["id"] != first], "circle_vote", player=first
        )
        self._all(
            [each for each in guests if each["me"]["id"] == first], "circle_vote", player=second
        )
        author = next(each for each in guests if each["me"]["id"] == host["circle"]["author"])
        self._record(author)
        self._one(author, "circle_question")
        self._one(author, "circle_next", " to the next phrase")
        self._one(host, "set_pace", " during a circle", pace="untimed")
        self._one(host, "close_circle")

    def _record(self, teller: Guest) -> None:
        self._all(self._guests, "consent", album=True, voice=True)
        with self._bystander.during("the `record` event"):
            self._host.ask("record", {"recording": True})
        take = self._host["party"]["take"]
        with self._bystander.during("a recording of ten minutes"):
            voice = while_reading(lambda: upload(self._server, self._host.token, noise(599)))
        self._one(self._host, "attach_voice", take=take, voice=voice)
        self._one(teller, "drop_voice", take=take)
        self._host.ask("record", {"recording": False})

    def _each_move_in(self, ring: Ring) -> None:
        """Plays on until the tiles have allowed a choice as well as a draw."""
        untimed = {"circle_draw", "circle_choose"}
        while untimed:
            holder, command = ring.next_move()
            if command["type"] in untimed:
                untimed.remove(command["type"])
                self._one(holder, command["type"], **command)
            else:
                holder.do(command)

    def _a_programme(self) -> None:
        """The pace is still `untimed`, so only a card and the awards' results end by themselves."""
        host, guests = self._host, self._guests
        self._one(host, "start_evening", occasion="team", minutes=180)
        self._end_the_step(" that deals the tables")
        self._all(guests, "write", phrase=PHRASE)
        self._one(host, "add_time", act=0, seconds=host["evening"]["seconds"])
        self._end_the_step(" to the last guess")
        self._end_the_step(" to the stories")
        authors = [guest for guest in guests if guest["me"]["told"]]
        self._at_once("keep", [(each, _keeping(each)) for each in authors])
        told = authors[0]["me"]["told"]["id"]
        self._one(authors[0], "attach_photo", duel=None, told=told, photo=None)
        self._one(authors[0], "attach_note", duel=None, told=told, note="b" * MAX_NOTE)
        self._one(host, "annotate", duel=None, told=told, account="a" * MAX_ACCOUNT, photo=None)
        self._one(authors[-1], "forget", duel=None, told=authors[-1]["me"]["told"]["id"])
        # One stays at a table, or the act would end.
        self._all(guests[1:], "finish")
        self._all(guests[1:], "write_ahead", phrase=PHRASE)
        self._one(host, "next_act", act=0)
        self._end_the_step(" that deals the tables again")
        self._one(host, "next_act", " with every table open", act=1)
        while (evening := host["evening"])["acts"][evening["act"]] != "awards":
            host.do({"type": "next_act", "act": evening["act"]})
        self._end_the_step(" to the vote")
        nominees = host["evening"]["nominees"]
        self._at_once("award_vote", [(each, _award_vote(each, nominees)) for each in guests])
        self._end_the_step(" to the awards")
        with self._bystander.during("the album's PDF"):
            assert files.fetch(self._server, "GET", self._link_to_the_album()) == 200
        self._one(host, "stop_evening")

    def _a_celebration(self) -> None:
        host, guests = self._host, self._guests
        sent = [
            {"name": f"Tía {number}", "phrase": PHRASE, "note": "a" * MAX_NOTE, "kept": True}
            for number in range(MAX_SENT_IN)
        ]
        plan = {"occasion": "celebration", "minutes": 180, "honoree_name": "Rosa", "sent_in": sent}
        # Well before the call, since the server takes a moment to notice.
        guests[0].client.close()
        self._one(host, "plan_evening", **plan)
        self._edit_the_plan()
        self._one(host, "forget_plan")
        host.do({"type": "plan_evening", **plan})
        self._one(host, "start_evening", " of a full plan")
        self._one(host, "set_honoree", player=None)
        self._end_the_step(" that calls a sleeper")
        until(lambda: host["evening"]["calling"])
        self._one(host, "go_on", " that opens the circle")
        guests[0] = Guest(self._server, guests[0].token)
        until(lambda: guests[0].sections and all(each["circle"] for each in guests))
        self._all(guests[1:], "circle_write", phrase=PHRASE, keep=True)
        while host["circle"]["phase"] != "story" or host["circle"]["sent_in"]:
            host.do(in_circle(host, {"type": "circle_next"}))
        while (evening := host["evening"])["acts"][evening["act"]] != "tribute":
            self._one(host, "next_act", " that hands back every phrase", act=evening["act"])
        self._end_the_step(" to the last word")
        self._one(host, "set_honoree", " during it", player=guests[1]["me"]["id"])
        kept = host.ask("album", {"start": 0, "count": 1, "tonight": True})["page"]["entries"]
        self._one(host, "remember", told=kept[0]["id"])
        self._one(guests[1], "end_word")
        self._all(guests, "raise_glass")
        host.do({"type": "stop_evening"})
        chapter = evening["id"]
        self._one(host, "complete_chapter", chapter=chapter)
        self._one(host, "edit_album_photos", chapter=chapter, edit={"photo": self._a_photo()})
        self._one(host, "delete_chapter", chapter=chapter)

    def _a_photo(self) -> str:
        return while_reading(lambda: upload(self._server, self._host.token, photo((1600, 1200))))

    def _edit_the_plan(self) -> None:
        """Sends each of the set-up page's edits to a plan that is full."""
        host = self._host
        entry = host.ask("set_up", {})["set_up"]["entries"][0]["key"]
        self._one(host, "drop_entry", entry=entry)
        self._one(host, "add_entry", entry=entry)
        self._one(host, "edit_entry", entry=entry, name="Tío", phrase=PHRASE)
        self._one(host, "edit_plan", title="Los ochenta de Rosa")
        self._one(host, "fix_themes")
        self._one(host, "put_theme", key="new", title="Cine")
        self._one(host, "put_questions", key="new", lines="¿Con quién?")
        self._one(host, "edit_shoebox", edit={"photo": self._a_photo()})
        self._one(host, "move_theme", title="Cine", to=0)
        self._one(host, "replay_plan")

    def _link_to_the_album(self) -> str:
        return str(self._host.ask("album", {"start": 0, "count": 10})["page"]["pdf"])

    def _a_class(self) -> None:
        host, guests = self._host, self._guests
        self._one(host, "moderate", " with everyone's name to review", moderated=True)
        teacher = Guest(self._server, self._server.info["host_key"], review=True)
        with self._bystander.during("opening the queue"):
            until(lambda: teacher.sections)
        # One name was given by the host, and so needs no review.
        self._one(teacher, "allow", " of every name", items=_items_for(teacher, len(guests) - 1))
        self._one(host, "set_theme", " in a class", theme="Cine")
        self._one(host, "deal", " in a class", size=1)
        until(lambda: all(each["duel"] for each in guests))
        writing = [(each, _addressed(each, {"type": "write", "phrase": PHRASE})) for each in guests]
        self._at_once("write", writing, " in a class")
        self._one(teacher, "send_back", item=_items_for(teacher, len(guests))[0], note="Otra")
        self._one(teacher, "correct", item=_items_for(teacher, len(guests) - 1)[0], text="Otra")
        self._one(teacher, "allow", " of every phrase", items=_items_for(teacher, len(guests) - 2))
        self._one(host, "end_round", " in a class")
        with self._bystander.during("the report"):
            assert files.fetch(self._server, "GET", "/desk/report/es") == 200
        teacher.client.close()
        self._clear_the_room()
        host.do({"type": "set_theme", "theme": None})
        host.do({"type": "moderate", "moderated": False})

    def _end_the_step(self, detail: str) -> None:
        evening = self._host["evening"]
        self._one(self._host, "next_step", detail, act=evening["act"], step=evening["step"])

    def _one_duel_and_an_audience(self) -> None:
        self._one(self._host, "configure", format="stage")
        table = Table(self._host, self._guests[:2])
        self._each_move(table)
        self._all(self._guests[2:], "predict", side=0, text=PHRASES[1])
        ana, bo = Table(self._host, self._guests[2:4]).guests
        self._one(ana, "propose", theme="Cine")
        self._one(bo, "accept", theme="Cine")
        for guest in (ana, bo):
            self._one(guest, "write", phrase=PHRASES[0])
        self._one(table.guests[0], "concede")
        self._one(table.guests[0], "finish")
        self._one(ana, "begin")

    def _each_move(self, table: Table) -> None:
        """Plays on, with rematches, until the tiles have allowed each kind of move."""
        untimed = {"draw", "choose", "give", "guess"}
        while untimed:
            guest, command = table.advance_to_a_move()
            if command["type"] in untimed:
                untimed.remove(command["type"])
                self._one(guest, command["type"], **command)
            else:
                guest.do(command)
        table.advance_to_a_move()
        self._bystander.let_settle()

    def _departures(self) -> None:
        host, (*_, ana, bo) = self._host, self._guests
        newcomer = Guest(self._server)
        until(lambda: newcomer.sections)
        self._one(newcomer, "claim", player=ana["me"]["id"])
        self._one(newcomer, "withdraw_claim")
        for verdict in ("deny", "approve"):
            self._one(newcomer, "claim", player=ana["me"]["id"])
            self._one(host, verdict, claim=host["desk"]["claims"][0]["number"])
        self._one(newcomer, "quit")
        self._one(host, "remove", player=bo["me"]["id"])
        self._one(host, "new_party", " with everyone connected", party=host["desk"]["party"])
        self._one(host, "clear_themes")
        self._one(host, "reopen", " of this party", party=host["desk"]["parties"][0]["id"])

    def _clear_the_room(self, detail: str = "") -> None:
        self._one(self._host, "podium", detail, podium=True)
        self._host.do({"type": "podium", "podium": False})
        self._bystander.let_settle()

    def _table_of(self, guest: Guest) -> list[Guest]:
        table = [each for each in self._guests if each["me"]["duel"] == guest["me"]["duel"]]
        return sorted(table, key=lambda each: each is not guest)

    def _one(self, guest: Guest, name: str, detail: str = "", /, **fields: object) -> None:
        with self._bystander.during(f"`{name}`{detail}"):
            guest.do(_addressed(guest, {"type": name, **fields}))

    def _all(self, guests: Sequence[Guest], name: str, /, **fields: object) -> None:
        self._at_once(name, [(each, _addressed(each, {"type": name, **fields})) for each in guests])

    def _at_once(
        self, name: str, commands: Sequence[tuple[Guest, Message]], detail: str = ""
    ) -> None:
        with self._bystander.during(f"`{name}`{detail}, everyone at once"):
            send_at_once(commands)


def _items_for(teacher: Guest, count: int) -> list[str]:
    until(lambda: len(teacher["review"]) == count)
    return [each["item"] for each in teacher["review"]]


def _keeping(guest: Guest) -> Message:
    return {"type": "keep", "told": guest["me"]["told"]["id"], "kept": True, "note": "a" * MAX_NOTE}


def _award_vote(guest: Guest, nominees: Sequence[Message]) -> Message:
    choice = next(each for each in nominees if each["author"] != guest["me"]["id"])
    return {"type": "award_vote", "award": "funniest", "told": choice["id"]}


def _addressed(guest: Guest, command: Message) -> Message:
    """The command, naming the circle or the duel on the guest's screen unless it names another."""
    if guest["circle"]:
        return in_circle(guest, command)
    duel = guest["duel"]
    return {"duel": duel["id"], **command} if duel else command
