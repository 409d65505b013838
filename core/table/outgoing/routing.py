"""Sorting a step's events into letters, by their audience and by nothing else."""

from core.engine import tally
from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.table import candidacies, chosen_names, questions, shown_prompts
from core.table.lines import MJ_ROOM
from core.table.loaded_game import LoadedGame
from core.table.model import Seat, Visit
from core.table.outgoing import illustrations, mj_feed, reviews, spectators
from core.table.outgoing.types import (
    LINES_SHARE_A_MESSAGE_FOR,
    BoardUpdate,
    Erase,
    LobbyUpdate,
    News,
    Recap,
    VoteLine,
)
from core.table.seat_names import plain_name


def deliver(loaded: LoadedGame, events: list[Event], vote_lines: bool = True) -> None:
    table = loaded.table
    events = reviews.as_told(loaded, events)
    loaded.events += [event for event in events if event.kind != "reminder"]
    questions.clear_stale(loaded, events)
    is_over, kind_of = loaded.game.state.outcome, loaded.book.kind_of
    events = [event for event in events if not (is_over and Kind.AHEAD in kind_of(event))]
    public = [event for event in events if event.to == "public"]
    for event in public:
        if event.kind == "voted":
            typed_in = None if vote_lines else loaded.message
            loaded.to_group(VoteLine(heading=loaded.heading, event=event, typed_in=typed_in))
        elif event.kind == "replaced":
            _hand_over(loaded, table.seat_named(str(event.fact["who"])), event)
        elif event.kind == "outage":  # to all alike, whoever has a choice to check
            for seat in loaded.seats_in_play:
                loaded.tell(seat, "check-orders", title=table.title, **event.fact)
        elif event.kind == "new-deadline" and event.detail["why"] == "resumed":
            loaded.tell_table("resumed", **event.fact)
    if news := [event for event in public if event.kind != "voted"]:
        loaded.to_group(News(heading=loaded.heading, events=news))
    if is_over:
        table.stage, table.open_motions = "over", []
        table.ended, table.chronicle_for = loaded.now, [table.chat]
        lobby(loaded)
    if table.candidacies and not candidacies.are_open(loaded):
        table.candidacies = []
    table.last_count = tally.announced(public, table.last_count)
    board(loaded)
    digest = news if any(Kind.HEADLINE in kind for kind in map(loaded.book.kind_of, news)) else []
    ends_a_night = not loaded.is_running or any(event.kind == "dawn" for event in digest)
    erases = ends_a_night and _has_night_room(loaded)
    alike: dict[str | None, News] = {}
    told = _by_reader(events)
    for seat in table.seats:
        if erases:  # not only for the rooms' members: a reader may have lost their place since
            loaded.to_seat(seat, Erase(game=table.id))
        _write_to(loaded, seat, told.get(seat.label, []), digest, alike)
    spectators.show_secrets(loaded, events)
    mj_feed.pass_on(loaded, events)
    illustrations.follow(loaded, events)
    reviews.pass_on(loaded, events)


def _by_reader(events: list[Event]) -> dict[str, list[Event]]:
    """Who else was told is no business of a reader's."""
    told: dict[str, list[Event]] = {}
    for event in events:
        for name in event.to if isinstance(event.to, list) else []:
            own = event if event.to == [name] else event.model_copy(update={"to": [name]})
            told.setdefault(name, []).append(own)
    return told


def _write_to(
    loaded: LoadedGame,
    seat: Seat,
    told: list[Event],
    digest: list[Event],
    alike: dict[str | None, News],
) -> None:
    """`alike`: most get only the digest, and one letter for them all is quicker to store."""
    reminders = {str(e.fact["choice"]): str(e.detail["why"]) for e in told if e.kind == "reminder"}
    asked_again = {str(e.detail["choice"]) for e in told if "choice" in e.detail}
    again = set(reminders) | asked_again
    fresh = shown_prompts.refresh(
        loaded, seat, shown_prompts.prompts_to_show(loaded, seat, again), again, told
    )
    for panel in fresh:
        panel.urgency = reminders.get(panel.prompt.choice, "")
    has_just_acted = any(event.kind == "ordered" for event in told)
    kind_of = loaded.book.kind_of
    told = [event for event in told if Kind.PROMPT not in kind_of(event)]
    unread = [] if loaded.table.rights.reads else [e for e in told if "said_in_group" in e.detail]
    told += [Event(kind="group-unread", to=e.to, phase=e.phase, at=e.at) for e in unread]
    ballot = shown_prompts.open_ballot(loaded, seat) if digest else None
    schedule = loaded.game.state.schedule
    if ballot and shown_prompts.is_away_until(loaded, seat, schedule.ends[loaded.game.state.step]):
        ballot = None
    if digest and not (told or (fresh and fresh[0].prompt.owed)):
        if ballot not in alike:
            alike[ballot] = News(heading=loaded.heading, digest=digest, ballot=ballot)
        loaded.to_seat(seat, alike[ballot])
    elif told or digest:
        letter = News(heading=loaded.heading, events=told, digest=digest, ballot=ballot)
        if told and all(Kind.PACK in kind_of(event) for event in told):
            letter.room = "pack"
            if has_just_acted:  # and is looking at the chat
                letter.joins_for = loaded.calendar.round
            elif told[0].kind == "pack-validated":  # a new target always notifies
                letter.joins_for = LINES_SHARE_A_MESSAGE_FOR
        elif any(event.kind == "mj-writes" for event in told):
            letter.room = MJ_ROOM
        if fresh and fresh[0].prompt.owed and not any(Kind.BUTTONS in kind_of(e) for e in told):
            letter.panel = fresh.pop(0)
        loaded.to_seat(seat, letter)
    for panel in fresh:
        loaded.to_seat(seat, News(heading=loaded.heading, panel=panel))


def _has_night_room(loaded: LoadedGame) -> bool:
    return any(room.erased_at_dawn and room.members for room in loaded.book.rooms(loaded.game))


def _hand_over(loaded: LoadedGame, seat: Seat, event: Event) -> None:
    table = loaded.table
    shown_prompts.close_all(loaded, seat)
    loaded.tell(seat, "you-were-replaced")
    table.replaced.append(seat.member.id)
    seat.former.append(seat.member.id)
    seat.member, seat.muted, seat.seen = table.bench.pop(0), [], 0
    seat.visit = Visit()
    seat.last_words = seat.words_read = ""
    candidacies.stand(loaded, seat, None)
    event.detail["by"] = plain_name(seat.member)
    recap(loaded, seat, takes_over=True)
    lobby(loaded)


def recap(loaded: LoadedGame, seat: Seat, takes_over: bool = False) -> None:
    loaded.to_seat(seat, recap_of(loaded, seat, takes_over))


def recap_of(loaded: LoadedGame, seat: Seat, takes_over: bool = False) -> Recap:
    return Recap(
        heading=loaded.heading,
        view=loaded.view(seat),
        muted=seat.muted,
        at=loaded.now,
        takes_over=takes_over,
        has_mj=loaded.table.mj is not None,
    )


def board_of(loaded: LoadedGame) -> BoardUpdate:
    table = loaded.table
    return BoardUpdate(
        heading=loaded.heading,
        board=loaded.board(),
        rights=table.rights,
        fresh=False,
        last=table.last_count,
        candidacies=candidacies.standing(loaded),
        holders=chosen_names.holders(table),
    )


def board(loaded: LoadedGame, fresh: bool = False) -> None:
    """Each day has a board of its own, which also serves the night that follows."""
    table, letter = loaded.table, board_of(loaded)
    view = letter.board
    is_new_day = view.phase.kind == "day" and view.turn != table.board_turn and not view.over
    if is_new_day:  # this letter closes the last day's board with its count
        table.last_count = None
    now = shown_prompts.fingerprint(letter.model_copy(update={"last": table.last_count}))
    if fresh or is_new_day or now != table.board_fingerprint:
        letter.fresh = fresh or is_new_day
        table.board_turn, table.board_fingerprint = view.turn, now
        loaded.to_group(letter)


def lobby(loaded: LoadedGame, fresh: bool = False) -> None:
    table = loaded.table
    letter = LobbyUpdate(
        heading=loaded.heading,
        stage=table.stage,
        page=table.page,
        host=plain_name(table.host),
        host_is_mj=table.host_is_mj,
        second_mj=plain_name(table.second_mj) if table.second_mj else "",
        charter=table.charter,
        starts_at=table.start.at if table.start else None,
        settings=table.settings.model_copy(deep=True),
        special=table.special,
        deck_size=len(table.deck) if table.deck else None,
        deck=sorted(table.deck or []) if table.deck_is_public else [],
        bench=[plain_name(member) for member in table.bench],
        holders=chosen_names.holders(table),
        was_dealt=table.state is not None,
        pins=table.rights.pins,
        deletes=table.rights.deletes,
        reads=table.rights.reads,
        fresh=fresh,
    )
    loaded.to_group(letter)
