"""Lines as players type them, with what each should do. All are model-written and model-labelled.

`expected` is `vote X`, `target X`, `blank`, `unvote`, `validate`, `talk`, or `ask` with a name
that must be among the buttons. `how` is `plain`, `html`, `caption`, `forward`, `edit:FIRST TEXT`,
`reply:TEXT ANSWERED`, `replyto:AUTHOR`, or `private` for a hunter at night. Maëlle is typing.
"""

import csv
import re
from datetime import UTC, datetime
from pathlib import Path

from telegram import Chat, Message, MessageEntity, MessageOriginHiddenUser, User

from core.table.model import Member, Seat, Table
from core.table.seat_names import labels_for
from tgbot.handlers.parsing import orders, phrases

PEOPLE = """Maëlle, Bastien||bast_42, Inès, Théo||theo_le_gris, Jean-Luc, Jean-Marc, Lou, Louise,
Nora 🌙, Camille|Roy, Camille|Petit, Alexandre, Zoé, Octave, Pia, Quentin, Rémi, Wanda"""
NOW = datetime(2027, 1, 4, tzinfo=UTC)
TAGS = {"b": "bold", "s": "strikethrough", "code": "code", "a": "text_mention"}


def seated(people):
    members = [
        Member(id=number, first_name=first, last_name=last, username=username)
        for number, person in enumerate(people.split(","), 1)
        for first, last, username in [f"{person.strip()}||".split("|")[:3]]
    ]
    labels = labels_for(members, [])
    return [Seat(label=label, member=member) for label, member in zip(labels, members, strict=True)]


SEATS = seated(PEOPLE)


def rows(name):
    with (Path(__file__).parent / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def user(label):
    return User(next(seat.member.id for seat in SEATS if seat.label == label), label, False)


def formatted(html):
    entities = []
    while found := re.search(r"<(\w+)(?:[^>{]*\{(\w+)\}[^>]*)?>(.*?)</\1>", html):
        mentioned = user(found[2]) if found[2] else None
        entities.append(MessageEntity(TAGS[found[1]], found.start(), len(found[3]), user=mentioned))
        html = html[: found.start()] + found[3] + html[found.end() :]
    return {"text": html, "entities": entities}


def table_of(seats):
    return Table.model_construct(seats=seats, language="fr")


def message_of(text, how):
    kind, _, detail = how.partition(":")
    chat = Chat(1, "private") if kind == "private" else Chat(-1, "supergroup")
    fields = formatted(text) if kind == "html" else {"text": text}
    if kind == "caption":
        fields = {"caption": text}
    elif kind == "forward":
        fields["forward_origin"] = MessageOriginHiddenUser(NOW, "Someone")
    elif kind in ("reply", "replyto"):
        author, said = (detail, "Bonjour") if kind == "replyto" else ("Octave", detail)
        fields["reply_to_message"] = Message(1, NOW, chat, user(author), text=said)
    return Message(2, NOW, chat, user("Maëlle"), **fields)


def fate(text, how="plain", seats=SEATS):
    """In the words of `expected`, and the names that a question would offer."""
    message = message_of(text.replace("\\n", "\n"), how)
    said = phrases.read(message, table_of(seats))
    order = (said.target or said.validation) if how == "private" else said.vote
    if command := re.match(r"(?s)/vote(?:@\w+)?(.*)", phrases.own_words(message)):
        order = orders.read_vote_command(command[1], phrases.setting_of(message, table_of(seats)))
    if order is None:
        return "talk", ()
    if not order.is_sure or how.startswith("edit"):
        return "ask", order.picks
    if order.verb == "validate":
        return "validate", ()
    words = {"blank": "blank", "none": "unvote"}
    return words.get(order.picks[0], f"{order.verb} {order.picks[0]}"), ()


def is_as_labelled(row):
    got, offered = fate(row["text"], row["how"])
    expected = row["expected"].replace("SELF", "Maëlle")
    if expected.startswith("ask"):
        return got == "ask" and expected[4:] in ("", *offered)
    return got == expected
