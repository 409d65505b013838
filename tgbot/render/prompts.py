"""A prompt as one private message, with the buttons for the stage that its player has reached."""

from itertools import chain

from core.engine import pack
from core.engine.spelling import fold
from core.engine.state import BLANK, NONE
from core.engine.views.choices import Answer, Offer, Prompt, Slot
from core.table.model import Draft
from core.table.outgoing.types import Button, Heading, PromptClosed, PromptMessage
from locales.catalog import Html, join
from locales.narration import describe
from locales.translator import Translator
from tgbot import callbacks
from tgbot.callbacks import short_verb
from tgbot.render.screen import Keyboard, Screen, button, grid, titled

VALIDATE = "validate"
_ANSWER_STOOD = ("", "served", "tonight")  # among the endings of a prompt


def next_slot(offer: Offer, picks: list[str]) -> tuple[Slot, list[str]] | None:
    """The slot that the next pick goes to, and what it already holds."""
    for slot in offer.slots:
        if len(picks) < slot.most:
            return slot, picks
        picks = picks[slot.most :]
    return None


def is_complete(offer: Offer, picks: list[str]) -> bool:
    return len(picks) >= sum(slot.least for slot in offer.slots)


def needs_confirming(prompt: Prompt, offer: Offer, picks: list[str]) -> bool:
    if picks == [NONE]:
        return prompt.is_afterword
    return offer.final or any(pick in offer.forbidden for pick in picks)


def draw(texts: Translator, heading: Heading, message: PromptMessage) -> Screen:
    return _PromptDrawer(texts, heading, message).screen()


def closed(texts: Translator, letter: PromptClosed) -> Screen:
    key, answer, ending = _key(texts, letter.choice, letter.power), letter.answer, letter.ending
    if ending in _ANSWER_STOOD:
        stood = answer_line(texts, answer)
    elif answer and not answer.passed:
        stood = texts("panel-was", what=describe(texts, answer.power, answer.picks))
    else:
        stood = Html()
    if ending == "dead" and texts.has(f"{key}.dead"):
        end = texts(f"{key}.dead")
    else:
        end = texts("panel-closed", why=ending, picks=letter.picks)
    return Screen(join([texts("panel-title", title=texts(key)), stood, end]))


def _key(texts: Translator, choice: str, power: str) -> str:
    """A choice between several powers has texts of its own; otherwise its power's serve."""
    return f"choice-{choice}" if texts.has(f"choice-{choice}") else f"power-{power}"


def title_of(texts: Translator, prompt: Prompt) -> Html:
    return texts(_key(texts, prompt.choice, _main_power(prompt)))


def warnings(texts: Translator, prompt: Prompt) -> list[Html]:
    """What has gone wrong with a testament since it was left."""
    if not (prompt.is_testament and prompt.answer and prompt.offers):
        return []
    picks, offer = prompt.answer.picks, prompt.offers[0]
    forbidden = [pick for pick in picks if pick in offer.forbidden]
    is_a_list = offer.slots[0].least == 1
    gone = [pick for pick in picks if is_a_list and pick not in offer.slots[0].options]
    return [
        texts("panel-gone", picks=gone, all=int(gone == picks)) if gone else Html(),
        texts("panel-forbidden", picks=forbidden) if forbidden else Html(),
    ]


def _main_power(prompt: Prompt) -> str:
    if prompt.offers:
        return prompt.offers[0].power
    return prompt.answer.power if prompt.answer else prompt.choice


def answer_line(texts: Translator, answer: Answer | None) -> Html:
    if answer is None:
        return texts("panel-no-answer")
    what = texts("panel-nothing") if answer.passed else describe(texts, answer.power, answer.picks)
    if answer.by_testament:
        return texts("panel-by-testament", what=what)
    return texts(
        "panel-sealed" if answer.sealed and not answer.passed else "panel-answer", what=what
    )


def if_nothing_more(texts: Translator, prompt: Prompt) -> list[Html]:
    """What will happen if the player leaves this prompt as it stands."""
    answer, unused = prompt.answer, prompt.unused_testament
    if not prompt.offers or prompt.void:
        return []
    if prompt.testament:
        return [texts("panel-testament", picks=prompt.testament)]
    why = "overridden" if answer and prompt.choice != pack.CHOICE else "no-name"
    lines = [texts("panel-testament-unused", picks=unused, why=why)] if unused else []
    idle = f"{_key(texts, prompt.choice, _main_power(prompt))}.idle"
    if answer and not answer.passed:
        if any(offer.verb == VALIDATE for offer in prompt.offers):
            lines.append(texts("panel-unvalidated", needed=int(prompt.needs_validation)))
    elif texts.has(idle):
        lines.append(texts(idle, why=prompt.situation))
    elif prompt.owed:
        lines.append(texts("panel-idle"))
    return lines


class _PromptDrawer:
    def __init__(self, texts: Translator, heading: Heading, message: PromptMessage) -> None:
        self.texts = texts
        self.heading = heading
        self.message = message
        self.prompt = prompt = message.prompt
        self.key = _key(texts, prompt.choice, _main_power(prompt))
        self.choices = [offer for offer in prompt.offers if offer.verb != VALIDATE]
        self.answer = prompt.answer

    def screen(self) -> Screen:
        question, keyboard = self._stage()
        texts, prompt = self.texts, self.prompt
        uses = self.choices[0].uses_left if len(self.choices) == 1 else None
        opening = [
            texts("panel-reminder", why=self.message.urgency) if self.message.urgency else "",
            texts("panel-title", title=texts(self.key)),
            self._ask() if prompt.offers else "",
            texts("panel-uses", count=uses) if uses else "",
            *self._hints(),
        ]
        standing: list[str] = [
            *(self._ally(name, answer) for name, answer in prompt.allies.items()),
            self._own_answer(),
            *warnings(texts, prompt),
            *if_nothing_more(texts, prompt),
        ]
        closing: list[str] = [self._deadline() if prompt.offers else Html(), question]
        text = join(map(join, (opening, standing, closing)), "\n\n")
        for each in chain(*keyboard) if prompt.capitals else ():
            each.text = each.text.upper()
        return Screen(text, keyboard)

    def _ask(self) -> Html:
        prompt = self.prompt
        return self.texts(
            f"{self.key}.ask", about=prompt.about, manner=prompt.manner, why=prompt.situation
        )

    def _hints(self) -> list[Html]:
        """How many to pick, and whom this power has already reached."""
        if len(self.choices) != 1 or len(self.choices[0].slots) != 1:
            return []
        slot = self.choices[0].slots[0]
        why = "exactly" if slot.least == slot.most else "most"
        why = "any" if why == "most" and slot.most == len(slot.options) > 3 else why
        return [
            self.texts("panel-count", count=slot.most, why=why) if slot.most > 1 else Html(),
            self.texts(f"{self.key}.done", picks=slot.done) if slot.done else Html(),
        ]

    def _own_answer(self) -> Html:
        prompt, answer = self.prompt, self.answer
        if prompt.void:
            return self.texts("panel-void")
        if answer is None or (prompt.testament and answer.passed):
            return Html()
        if prompt.testament:
            return self.texts("panel-was", what=describe(self.texts, answer.power, answer.picks))
        can_change = prompt.binding and bool(prompt.offers)
        return answer_line(
            self.texts, answer.model_copy(update={"sealed": False}) if can_change else answer
        )

    def _deadline(self) -> Html:
        prompt = self.prompt
        if prompt.time_left is not None:
            return self.texts("panel-paused", length=self.texts.duration(prompt.time_left))
        return self.texts("panel-until", until=prompt.until) if prompt.until else Html()

    def _ally(self, name: str, answer: Answer | None) -> Html:
        if answer is None or answer.passed:
            return self.texts("panel-ally-silent", who=name)
        what = describe(self.texts, answer.power, answer.picks)
        if answer.by_testament and not answer.sealed:
            return self.texts("panel-ally-testament", who=name, what=what)
        return self.texts("panel-ally", who=name, what=what, sealed=int(answer.sealed))

    def _stage(self) -> tuple[Html, Keyboard]:
        draft = self.message.draft
        if not self.prompt.offers:
            return Html(), []
        if draft and draft.verb:
            offer = next(offer for offer in self.prompt.offers if offer.verb == draft.verb)
            stage = self._confirming if draft.confirming else self._picking
            return stage(offer, draft)
        if self.answer and not draft and (self.answer.picks or not self.prompt.binding):
            return Html(), self._answered()
        if len(self.choices) == 1 and self.choices[0].slots:
            return self._picking(self.choices[0], Draft())
        offers = [self._offer_button(offer) for offer in self.choices]
        return Html(), [*([each] for each in offers), self._back_or_nothing()]

    def _answered(self) -> Keyboard:
        validations = [offer for offer in self.prompt.offers if offer.verb == VALIDATE]
        change = self._button("button-change", callbacks.CHANGE)
        return [
            *([self._offer_button(offer, style="success")] for offer in validations),
            [change, *self._nothing()],
        ]

    def _picking(self, offer: Offer, draft: Draft) -> tuple[Html, Keyboard]:
        picks = draft.picks
        slot, taken = next_slot(offer, picks) or (None, [])
        options = [option for option in slot.options if option not in taken] if slot else []
        if set(options) - {BLANK} <= set(self.heading.roster):
            options.sort(key=lambda option: (option == BLANK, fold(option)))
        if offer.is_typed and draft.verb:
            return self.texts("panel-write"), [[self._button("button-back")]]
        keyboard = grid([self._pick_button(offer, picks, option) for option in options])
        if not picks:
            question = self._optional(f"power-{offer.power}.first", why=self.prompt.situation)
            if offer.is_typed:
                write = self._order(callbacks.PICK, offer, [])
                keyboard.append([button(self.texts("button-write"), write)])
            if is_complete(offer, []) and not (self.prompt.binding and not self.message.draft):
                alone = self.texts(f"power-{offer.power}.alone")
                keyboard.append([button(alone, self._order(callbacks.GIVE, offer, []))])
            return question, [*keyboard, *filter(None, [self._back_or_nothing()])]
        if not is_complete(offer, picks):
            own = self._optional(f"power-{offer.power}.next", picks=picks)
            keyboard.append([self._button("button-back")])
            return own or self.texts("panel-next", picks=picks), keyboard
        done = self._button("button-done", style="success")
        if offer.final:
            done.data = self._order(callbacks.GIVE, offer, picks)
        return self.texts("panel-more", picks=picks), [*keyboard, [done]]

    def _confirming(self, offer: Offer, draft: Draft) -> tuple[Html, Keyboard]:
        if draft.picks == [NONE]:
            question = self.texts("panel-confirm-nothing")
            data = self._data(callbacks.WAIVE, short_verb(offer.verb))
        else:
            shown = self.answer if offer.verb == VALIDATE else None
            power, picks = (shown.power, shown.picks) if shown else (offer.power, draft.picks)
            if forbidden := [pick for pick in picks if pick in offer.forbidden]:
                question = self.texts("panel-confirm-forbidden", what=self.texts.names(forbidden))
            else:
                question = self.texts("panel-confirm", what=describe(self.texts, power, picks))
            data = self._order(callbacks.CONFIRM, offer, draft.picks)
        confirm = button(self.texts("button-confirm"), data, style="danger")
        return question, [[confirm, self._button("button-back")]]

    def _optional(self, key: str, **values: str | list[str]) -> Html:
        return self.texts(key, **values) if self.texts.has(key) else Html()

    def _offer_button(self, offer: Offer, style: str | None = None) -> Button:
        label = self.texts(f"power-{offer.power}.button")
        return button(label, self._order(callbacks.PICK, offer, []), style=style)

    def _pick_button(self, offer: Offer, picks: list[str], option: str) -> Button:
        word = self.texts.word(option)
        label = word if option in self.heading.roster else titled(word)
        if any(option in slot.done for slot in offer.slots):
            label = self.texts("button-done-before", who=label)
        return button(label, self._order(callbacks.PICK, offer, [*picks, option]))

    def _back_or_nothing(self) -> list[Button]:
        return [*([self._button("button-back")] if self.message.draft else []), *self._nothing()]

    def _button(self, key: str, action: str = callbacks.REST, style: str | None = None) -> Button:
        """One that is about the whole prompt. By default, it puts the draft away."""
        return button(self.texts(key), self._data(action, self.prompt.choice), style=style)

    def _nothing(self) -> list[Button]:
        prompt, answer = self.prompt, self.answer
        if prompt.binding:
            key = ""
        elif prompt.manner != "asked":
            key = "button-withdraw" if answer else ""
        elif (answer and answer.passed) or any(BLANK in s.options for s in self.choices[0].slots):
            key = ""
        elif prompt.is_afterword:
            key = "button-waive"
        else:
            key = "button-nothing-tonight" if self.message.at_night else "button-nothing-today"
        verb = short_verb(self.choices[0].verb)
        return [button(self.texts(key), self._data(callbacks.NOTHING, verb))] if key else []

    def _order(self, action: str, offer: Offer, picks: list[str]) -> str:
        roster = self.heading.roster
        code = callbacks.encode_picks(picks, roster, callbacks.words_of(offer, roster))
        return self._data(action, short_verb(offer.verb), code)

    def _data(self, action: str, *parts: str) -> str:
        return callbacks.encode(action, self.heading.game, self.message.turn, *parts)
