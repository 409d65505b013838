from datetime import UTC, datetime

from hypothesis import assume, given
from hypothesis import strategies as st
from telegram import Chat, Message, MessageEntity

from core.books import BOOKS
from core.engine.state import BLANK
from core.table.labels import labels_for, name_key
from core.table.table import Member, Seat
from tests.faults.fuzz.inputs import examples, jumble
from tgbot.handlers import phrases

WORDS = st.sampled_from(
    ["Je vote ", "I target ", "je valide mon choix", "contre ", "#Léa#", "Léa", "blanc", "> ", "."]
)
NAMES = jumble(st.sampled_from(["Léa", "lea", "Blanc", "contre", "dame", " 1"]), most=3)
MEMBERS = st.lists(st.tuples(NAMES, NAMES), min_size=1, max_size=8).map(
    lambda names: [Member(id=n, first_name=a, last_name=b) for n, (a, b) in enumerate(names)]
)


def seated(members):
    labels = labels_for(members, BOOKS["ankh-morpork"].words)
    return [Seat(label=label, member=member) for label, member in zip(labels, members, strict=True)]


@examples(300)
@given(jumble(WORDS, most=12), MEMBERS)
def test_any_text_names_a_seat_a_blank_or_nobody(text, members):
    seats = seated(members)
    labels = [seat.label for seat in seats]
    for phrase in phrases.read(text):
        assert phrases.identify(phrase.name, seats) in (*labels, BLANK, None)
        assert set(phrases.nearest(phrase.name, labels)) <= set(labels)


@examples(300)
@given(MEMBERS, st.sampled_from(["Je vote #{}#", "Bon.\nje change mon vote et vote # {} # !"]))
def test_whatever_the_names_each_label_typed_is_a_vote_for_its_own_seat(members, sentence):
    seats = seated(members)
    assert len({name_key(seat.label) for seat in seats} - {""}) == len(seats)
    for seat in seats:
        vote = phrases.last(phrases.read(sentence.format(seat.label)), "vote")
        assert vote and phrases.identify(vote.name, seats) == seat.label


@examples(150)
@given(jumble(), jumble(), st.sampled_from(["blockquote", "strikethrough"]))
def test_a_quoted_vote_never_counts_wherever_it_stands(before, after, kind):
    assume(not phrases.read(before) and not phrases.read(after))
    quoted = "Je vote #Léa#"
    offset = len(f"{before} ".encode("utf-16-le")) // 2

    def votes(*entities):
        text = f"{before} {quoted} {after}\nJe vote #Ben#"
        message = Message(1, datetime.now(UTC), Chat(1, "group"), text=text, entities=entities)
        return [phrase.name for phrase in phrases.read(phrases.own_words(message))]

    assert votes(MessageEntity(kind, offset, len(quoted))) == ["Ben"]
