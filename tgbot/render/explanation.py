"""The explanation of one death: the MJ chooses its lines, and reads it before the group does."""

import hashlib
from collections.abc import Collection, Sequence

from core.engine.events import Event
from core.table.explanations import Evidence
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales import chronicle
from locales.catalog import Html, join, plain
from locales.translator import Translator
from tgbot.render import journal
from tgbot.render.screen import Screen, button, dialog

_ACROSS = 6
_LONGEST_LINE = 100  # in the list to choose from


def text(texts: Translator, death: Event, lines: Sequence[Evidence]) -> Html:
    """As the group would read it."""
    head = texts("explanation", who=death.fact["who"], phase=texts.phase(death.phase))
    events = [*(each.event for each in lines), death]
    return join([head, *(_line(texts, event, death) for event in events)])


def _line(texts: Translator, event: Event, death: Event) -> Html:
    when = Html(f"[{texts.phase(event.phase)}]" if event.phase != death.phase else "")
    return join([when, chronicle.line(texts, event)], " ")


def fingerprint(html: Html) -> str:
    return hashlib.blake2s(html.encode(), digest_size=3).hexdigest()


def preview(
    texts: Translator,
    loaded: LoadedGame,
    seat: int,
    death: Event,
    html: Html,
    lines: Sequence[Evidence],
    chosen: Collection[int],
) -> Screen:
    game, mask = loaded.table.id, sum(1 << number for number in chosen)
    exposed = list(dict.fromkeys(name for n in sorted(chosen) for name in lines[n].exposes))

    def switch(number: int) -> Button:
        label = f"{'✅' if number in chosen else '▫️'} {number + 1}"
        return button(label, "explain", game, seat, mask ^ 1 << number)

    listed = [
        _choice(_line(texts, each.event, death), n, each, n in chosen)
        for n, each in enumerate(lines)
    ]
    sections = [
        texts("forecast-group", text=html),
        texts("explanation-gives-away", count=len(chosen)),
        texts("explanation-exposes", names=exposed) if exposed else texts("explanation-discreet"),
        join([texts("explanation-choose"), *listed]) if lines else "",
    ]
    switches = list(map(switch, range(len(lines))))
    code = f"{mask}!{fingerprint(html)}"
    keyboard = [
        *(switches[start : start + _ACROSS] for start in range(0, len(switches), _ACROSS)),
        [button(texts("button-publish-explanation"), "explain", game, seat, code, style="danger")],
        [journal.page_button(texts("button-back"), game, "player", seat)],
    ]
    return Screen(join(sections, "\n\n"), keyboard)


def sent(texts: Translator, game: str, seat: int, html: Html) -> Screen:
    back = journal.page_button(texts("button-back"), game, "player", seat)
    return dialog(texts("explanation-sent", text=html), back)


def _choice(told: Html, number: int, line: Evidence, is_chosen: bool) -> Html:
    words = plain(told)
    short = words[:_LONGEST_LINE] + "…" * (len(words) > _LONGEST_LINE)
    return join(
        ["✅" if is_chosen else "▫️", f"{number + 1}.", short, "⚠️" * bool(line.exposes)], " "
    )
