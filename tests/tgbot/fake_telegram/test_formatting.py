import pytest
from telegram import InlineKeyboardButton, MessageEntity
from telegram.error import BadRequest

from tests.tgbot.fake_telegram.client import keyboard


def spans(message):
    return [(entity.type, entity.offset, entity.length) for entity in message.entities]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        (" \n🐺 <b>a<i>🌙</i> </b>", "🐺 a🌙", [("bold", 3, 3), ("italic", 4, 2)]),
        ("&lt;&amp;lt;&quot;&#x27;&#233;&nbsp; & >", "<&lt;\"'é&nbsp; & >", []),
        ("<SPAN class='tg-spoiler'>a</span><u></u>", "a", [("spoiler", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ('<pre><code class="language-c">a</code></pre>', "a", [("pre", 0, 1)]),
        ('<a href="https://example.org">a</a><a href="no">b</a>', "ab", [("text_link", 0, 1)]),
        ("/aide <code>/vote</code>", "/aide /vote", [("bot_command", 0, 5), ("code", 6, 5)]),
    ],
)
def test_html_becomes_text_and_entities(bot, group, source, text, entities):
    sent = bot.send_message(group.id, source, parse_mode="HTML")
    assert (sent.text, spans(sent)) == (text, entities)
    assert (group.messages[-1].text, group.messages[-1].html) == (text, source)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("é<br>", 'start tag "br" at byte offset 2'),
        ("1 < 2", 'start tag ""'),
        ("<b><i>a</b></i>", 'expected "</i>", found "</b>"'),
        ("<b>a", "find end tag"),
        ("a</b>", "unexpected end tag"),
        ('<a href="x>a</a>', "unclosed start tag"),
        ("<span>a</span>", "must have class"),
        ('<tg-time unix="9" format="rt">a</tg-time>', "invalid date format"),
        ("<tg-time>a</tg-time>", "invalid date"),
        ("&#xD800;", "invalid unicode"),
    ],
)
def test_bad_html_rejects_the_whole_message(bot, group, source, reason):
    with pytest.raises(BadRequest, match=f"Can't parse entities: .*{reason}"):
        bot.send_message(group.id, source, parse_mode="HTML")
    assert not group.messages[-1].from_bot


def test_a_deadline_carries_its_time_and_format(bot, group):
    source = '<tg-time unix="1800000000" format="wDt">Friday</tg-time>'
    [entity] = bot.send_message(group.id, source, parse_mode="HTML").entities
    assert (entity.unix_time.timestamp(), entity.date_time_format) == (1_800_000_000, "wDt")


def test_only_users_that_the_bot_has_seen_can_be_mentioned(bot, group, ana, ben):
    source = f'<a href="tg://user?id={ana.id}">Ana</a> <a href="tg://user?id={ben.id}">Ben</a>'
    sent = bot.send_message(group.id, source, parse_mode="HTML")
    assert [entity.user.id for entity in sent.entities] == [ana.id]


def test_text_is_measured_in_code_points_after_parsing(bot, group):
    assert len(bot.send_message(group.id, f"<b>{'🐺' * 4096}</b>", parse_mode="HTML").text) == 4096
    for source, reason in [
        ("a" * 4097, "Message is too long"),
        ("<b></b>" * 5000 + "a", "Text is too long"),
        ("<b> </b>", "text is empty"),
        (f'<a href="https://example.org/{"a" * 500}">a</a>' * 20, "Entities_too_long"),
    ]:
        with pytest.raises(BadRequest, match=reason):
            bot.send_message(group.id, source, parse_mode="HTML")


def test_entities_past_the_hundredth_are_ignored(bot, group):
    assert len(bot.send_message(group.id, "<b>a</b> " * 101, parse_mode="HTML").entities) == 100


def test_explicit_entities_must_lie_inside_the_text(bot, group):
    assert spans(bot.send_message(group.id, "🐺", entities=[MessageEntity("bold", 0, 2)]))
    with pytest.raises(BadRequest, match="outside the text"):
        bot.send_message(group.id, "🐺", entities=[MessageEntity("bold", 0, 3)])


def test_a_keyboard_may_reach_every_limit(bot, group):
    styled = InlineKeyboardButton("Kill", callback_data="é" * 32, style="danger")
    bot.send_message(group.id, "a", reply_markup=keyboard([styled], *[["a"] * 8] * 12, ["a"] * 3))
    buttons = group.messages[-1].buttons
    assert (len(buttons), buttons[0].data, buttons[0].style) == (100, "é" * 32, "danger")


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([["é" * 33]], "Button_data_invalid"),
        ([[InlineKeyboardButton("a", callback_data="")]], "Button_data_invalid"),
        ([["a"] * 9], "Too many buttons"),
        ([["a"]] * 101, "markup is too long"),
        ([["a" * 64]] * 80, "markup is too long"),
        ([[InlineKeyboardButton("a")]], "Text buttons are unallowed"),
        ([[InlineKeyboardButton(" ", callback_data="a")]], "text is empty"),
        ([[InlineKeyboardButton("a", url="nowhere")]], "Button_url_invalid"),
        ([[InlineKeyboardButton("a", callback_data="a", style="pink")]], "style"),
    ],
)
def test_bad_keyboards_are_rejected(bot, group, rows, reason):
    with pytest.raises(BadRequest, match=reason):
        bot.send_message(group.id, "a", reply_markup=keyboard(*rows))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Max.io", ["url"]),
        ("ana@free.fr", ["email"]),
        ("$TON", ["cashtag"]),
        ("sp.toml", []),
        ("Max.\u2060io @\u2060durov /\u2060stop", []),
    ],
)
def test_telegram_finds_addresses_by_itself(bot, group, text, kinds):
    assert [entity.type for entity in bot.send_message(group.id, text).entities] == kinds
