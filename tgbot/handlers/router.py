"""From an update to its handler."""

import inspect
from collections.abc import Callable
from functools import partial

from telegram import CallbackQuery, Chat, ChatMember, Message, Update

from core.engine.events import Refused
from core.store import chat_migration
from core.store.unit_of_work import UnitOfWork
from core.table import play
from tgbot import callbacks
from tgbot.handlers import (
    alerts,
    bot_membership,
    catch_up,
    commands,
    console,
    council,
    dead_players,
    debate,
    deck,
    defaults,
    edits,
    fingerprints,
    group_members,
    help,
    history,
    host_commands,
    journal,
    mj_messages,
    mj_orders,
    next_game,
    pictures,
    player,
    player_texts,
    post_keeping,
    post_reading,
    preparation,
    prompts,
    review,
    rooms,
    second_mj,
    setup,
    silence,
    special_games,
)
from tgbot.handlers.context import Acknowledgement, Context, Services

UPDATE_KINDS = (
    *(Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY),
    *(Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER),
)

# A handler takes the parts of its button's data as arguments.
_TAPS: dict[str, Callable[..., None]] = {
    callbacks.PICK: partial(prompts.tap_order, callbacks.PICK),
    callbacks.GIVE: partial(prompts.tap_order, callbacks.GIVE),
    callbacks.CONFIRM: partial(prompts.tap_order, callbacks.CONFIRM),
    callbacks.NOTHING: partial(prompts.tap_order, callbacks.GIVE, code=None),
    callbacks.WAIVE: partial(prompts.tap_order, callbacks.CONFIRM, code=None),
    callbacks.CHANGE: prompts.tap_change,
    callbacks.REST: prompts.tap_rest,
    "open": prompts.tap_open,
    "vote": council.tap_vote,
    "answer": council.tap_answer,
    "ready": council.tap_ready,
    "debate": debate.tap_open,
    "players": debate.tap_players,
    "posts": post_reading.tap_posts,
    "unpost": post_reading.tap_ask_removal,
    "unpost!": post_reading.tap_remove,
    "votes": debate.tap_votes,
    "grid": debate.tap_grid,
    "new": partial(setup.new_game, arguments=""),
    "again": setup.tap_play_again,
    "unwait": next_game.tap_stop_waiting,
    "chronicles": history.tap_earlier_games,
    "chronicle": history.tap_chronicle,
    "page": setup.tap_page,
    "set": setup.tap_set,
    "deck": deck.tap_card,
    "deckpage": deck.tap_page,
    "pictures": pictures.tap_list,
    "picture": pictures.tap_picture,
    "pictured": pictures.tap_nearest,
    "unpicture": pictures.tap_remove,
    "defaults": defaults.tap_page,
    "default": defaults.tap_set,
    "signup": setup.tap_open_signup,
    "cancel": setup.tap_cancel,
    "leave": setup.tap_leave,
    "begin": setup.begin,
    "kick": host_commands.tap_kick,
    "extend": host_commands.tap_extend,
    "replace": host_commands.tap_replace,
    "host": host_commands.tap_host,
    "heir": host_commands.tap_confirm_host,
    "drop": host_commands.tap_drop,
    "stop": host_commands.tap_stop,
    "motion": host_commands.tap_motion,
    "mj": console.tap_page,
    "act": console.tap_act,
    "options": console.tap_options,
    "for": mj_orders.tap,
    "journal": journal.tap_page,
    "explain": journal.tap_explain,
    "alert": alerts.tap,
    "prepare": preparation.tap_page,
    "hand": preparation.tap_hand,
    "assist": second_mj.tap_consent,
    "review": review.tap,
    "dictated": mj_messages.tap_send,
    "address": mj_messages.tap_address,
    "ask": rooms.tap_ask,
    "forget": history.tap_forget,
    "me": catch_up.show,
    "recap": catch_up.tap_whole_game,
    "back": catch_up.tap_back,
    "mine": player_texts.tap,
    "wills": player.testaments,
    "away": player.tap_away,
    "here": player.tap_here,
    "digests": player.tap_digests,
    "relay": rooms.tap_relay,
    "discard": rooms.tap_discard,
    "mute": rooms.tap_mute,
    "rules": help.tap_rules,
    "cards": help.tap_cards,
    "books": help.tap_books,
    "lang": help.set_language,
}
_ARITY = {action: len(inspect.getfullargspec(tap).args) - 1 for action, tap in _TAPS.items()}


def handle(work: UnitOfWork, services: Services, update: Update) -> Acknowledgement:
    if update.my_chat_member and update.my_chat_member.chat.type != Chat.PRIVATE:
        if update.my_chat_member.chat.type != Chat.CHANNEL:
            bot_membership.changed(work, update.my_chat_member, services.bot.username or "")
    elif update.chat_member:
        group_members.changed(work, update.chat_member)
    elif update.message and (new := update.message.migrate_to_chat_id):
        chat_migration.move_group(work, update.message.chat.id, new)
    elif update.message and (old := update.message.migrate_from_chat_id):
        chat_migration.move_group(work, old, update.message.chat.id)
    elif context := context_of(work, services, update):
        try:
            _dispatch(context, update)
        except Refused as refused:
            work.roll_back()
            context.acknowledgement = Acknowledgement()
            context.refuse(refused)
        return context.acknowledgement
    return Acknowledgement()


def turn_away(context: Context, update: Update, refused: Refused | None) -> None:
    """An update that is not handled. The dead are silenced all the same."""
    edited = update.edited_message
    if edited and fingerprints.has_changed(context.work, edited) is False:
        return
    if not context.is_private and (message := update.message or edited):
        is_removed = dead_players.silence(context, message, is_answered=True)
        if update.message and not is_removed:
            is_removed = silence.enforce(context, message, is_answered=True)
        if not is_removed:
            _keep_post(context, message)
    if refused:
        context.refuse(refused)


def context_of(work: UnitOfWork, services: Services, update: Update) -> Context | None:
    chat, user, message = update.effective_chat, update.effective_user, update.effective_message
    if chat is None or user is None or user.id == services.bot.id:
        return None
    context = Context(work, services, chat, user, message)
    context.is_tap = update.callback_query is not None
    return context


def _dispatch(context: Context, update: Update) -> None:
    if change := update.my_chat_member:
        statuses = (change.old_chat_member.status, change.new_chat_member.status)
        if statuses == (ChatMember.BANNED, ChatMember.MEMBER):
            player.resend(context)  # what was sent while they had blocked the bot is lost
        return
    edited = update.edited_message
    is_an_act = fingerprints.has_changed(context.work, edited) if edited else True
    if is_an_act is False:
        return
    if context.is_private:
        has_a_language = bool(update.effective_user and update.effective_user.language_code)
        context.is_newcomer = has_a_language and not context.person.has_started
        context.person.has_started = True
    for loaded in context.work.tables_of(context.member.id):
        loaded.update = update.update_id
        loaded.message = update.message.id if update.message else 0
        if is_an_act:
            play.show_life(loaded, context.member)
    context.work.savepoint()  # what is refused is still a sign of life
    if update.callback_query:
        _tap(context, update.callback_query)
    elif update.message and update.message.left_chat_member:
        group_members.left(context.work, context.chat.id, update.message.left_chat_member.id)
    elif edited:
        _edit(context, edited, has_changed=bool(is_an_act))
    elif update.message and (update.message.text or update.message.effective_attachment):
        _message(context, update.message)
    elif update.message and not context.is_private:
        bot_membership.explain_entry(context, update.message)


def _tap(context: Context, query: CallbackQuery) -> None:
    action, parts = callbacks.decode(query.data or "")
    if _ARITY.get(action) != len(parts):
        raise Refused("unknown-button")
    if not (context.is_private or _is_a_button_of(query)):
        context.message = None  # or made-up data could have a verdict overwritten by the answer
    _TAPS[action](context, *parts)


def _is_a_button_of(query: CallbackQuery) -> bool:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    rows = markup.inline_keyboard if markup else ()
    return any(button.callback_data == query.data for row in rows for button in row)


def _message(context: Context, message: Message) -> None:
    command = commands.command_in(message, context)
    fingerprints.remember(context.work, message)
    if not context.is_private:
        bot_membership.learn_from(context, message)
        is_obeyed = command is not None and commands.is_ours(command[0])
        is_removed = dead_players.silence(context, message, is_answered=is_obeyed)
        says_nothing = is_obeyed and command and message.text and not command[1]
        if not (is_removed or says_nothing):
            is_removed = silence.enforce(context, message, is_answered=is_obeyed)
        if not is_removed:
            _keep_post(context, message)
        elif not is_obeyed:
            return
    context.work.savepoint()
    new_game = command[1] if command and command[0] == "new" and not context.is_private else None
    if not command and pictures.take(context, message):
        return
    if message.document and special_games.take_file(context, message.document, new_game):
        return
    if command and commands.obey(context, *command):
        return
    if context.is_private:
        rooms.private_message(context, message)
    else:
        council.group_message(context, message)


def _edit(context: Context, message: Message, has_changed: bool) -> None:
    fingerprints.remember(context.work, message)
    context.work.savepoint()
    if has_changed and pictures.take_edit(context, message):
        return
    if context.is_private:
        edits.in_private(context, message, has_changed)
    elif not (
        dead_players.silence(context, message)
        or (has_changed and silence.enforce(context, message))
    ):
        _keep_post(context, message, is_a_sure_edit=has_changed)
        edits.in_a_group(context, message, has_changed)


def _keep_post(context: Context, message: Message, is_a_sure_edit: bool = False) -> None:
    command = commands.command_in(message, context)
    obeyed = command if command and commands.is_ours(command[0]) else None
    post_keeping.keep(context, message, obeyed, is_a_sure_edit)
