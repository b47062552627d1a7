"""What the book is given of a celebration's photos, sounds and people with no phone."""

from party.game.phrase import Phrase
from party.room.album.contents import album_of
from party.room.album.state import Chapter, FrontMatter, Snapshot
from party.room.contribution import Contribution
from party.room.people.faces import Face
from party.room.people.state import Sender
from party.room.state import Party

USED, SPARE = Snapshot("used.jpg", "The wedding"), Snapshot("spare.jpg", "The beach")


def celebration(*senders, **fields):
    """The album of an evening for Carmen, who has no phone, with a phrase from each sender."""
    here = tuple(each.name for each in senders if each.is_here)
    front = FrontMatter(shoebox=(USED, SPARE))
    chapter = Chapter(None, "Carmen", "2026-12-25", also_there=here, front=front)
    by_id = {f"s{number}": each for number, each in enumerate(senders)}
    told = {"sent_in": True, "day": chapter.day, "chapter": "e1", **fields}
    phrases = (Contribution("e1", s, "Sea", Phrase("", s), "told", "kept", **told) for s in by_id)
    party = Party("KXRT", chapters={"e1": chapter}, senders=by_id)
    return album_of(party.with_contributions(*phrases))


def sender(name, **fields):
    return Sender(name, Face(0, 0), **fields)


def test_a_photo_from_the_shoebox_goes_with_its_phrase_and_the_rest_follow():
    (chapter,) = celebration(sender("Sol"), clue=USED.photo).chapters
    assert [(each.photo, each.caption) for each in chapter.entries] == [("used.jpg", "The wedding")]
    assert chapter.shoebox == (SPARE,)


def test_those_with_no_phone_were_there_and_are_not_from_afar():
    album = celebration(sender("Sol"), sender("Paco", is_here=True), sender("PACO", is_here=True))
    assert [each.name for each in album.guests] == ["Carmen", "Paco"]
    assert [each.sent_in for each in album.entries] == [True, False, False]


def test_a_phrase_typed_in_for_the_guest_of_honour_is_theirs():
    (chapter,) = celebration(sender("carmen", is_here=True), sender("Sol")).chapters
    assert [each.text for each in (*chapter.honoree.words, *chapter.entries)] == ["s0", "s1"]
    assert len(chapter.entries) == 1


def test_a_voice_note_is_kept_only_if_its_sender_agreed():
    album = celebration(sender("Sol", agrees_to_voice=True), sender("Paco"), voice="note.ogg")
    assert [each.voice for each in album.entries] == ["note.ogg", None]
