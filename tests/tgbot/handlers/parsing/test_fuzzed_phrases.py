from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st
from telegram import Chat, Message, MessageEntity

from core.books import BOOKS
from core.engine.state import BLANK, NONE
from core.table.model import Member, Seat
from core.table.seat_names import labels_for, name_key
from tests.support.fuzzing import examples, jumble
from tests.tgbot.handlers.parsing.lines import table_of
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import Setting, read, read_vote_command

WORDS = st.sampled_from(
    [
        *("Je vote ", "I target ", "je valide mon choix", "contre ", "#Léa#", "Léa", "blanc", "> "),
        *(".", "si ", " ou ", "mon vote ", "je dévote ", "lui", "non", " de ", "«", "je valide"),
    ]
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
    setting = Setting(seats, labels[0], labels[-1])
    for order in (*read(text, setting).orders, read_vote_command(text, setting)):
        assert order is None or set(order.picks) <= {*labels, BLANK, NONE}
        assert not (order and order.is_sure) or len(order.picks) == (order.verb != "validate")


@examples(300)
@given(MEMBERS, st.sampled_from(["Je vote #{}#", "Bon.\nje change mon vote et vote # {} # !"]))
def test_whatever_the_names_each_label_typed_is_a_vote_for_its_own_seat(members, sentence):
    seats = seated(members)
    assert len({name_key(seat.label) for seat in seats} - {""}) == len(seats)
    for seat in seats:
        vote = read(sentence.format(seat.label), Setting(seats)).vote
        assert (vote.picks, vote.is_sure) == ((seat.label,), True)


@examples(150)
@given(jumble(), jumble(), st.sampled_from(["blockquote", "strikethrough"]))
def test_a_quoted_vote_never_counts_wherever_it_stands(before, after, kind):
    seats = seated([Member(id=1, first_name="Léa")])
    quoted = "Je vote #Léa#"
    offset = len(f"{before} ".encode("utf-16-le")) // 2

    def votes(*entities):
        text = f"{before} {quoted} {after}"
        message = Message(1, datetime.now(UTC), Chat(1, "group"), text=text, entities=entities)
        return phrases.read(message, table_of(seats)).orders

    assert votes(MessageEntity(kind, offset, len(quoted))) == []
