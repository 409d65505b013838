"""Where a user or the bot stands in a group."""

from dataclasses import dataclass

from tgbot.fake_telegram.wire import Json

_RIGHTS_NEVER_GRANTED = (
    "can_be_edited",
    "is_anonymous",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)


@dataclass(frozen=True)
class Standing:
    status: str
    can_pin: bool = False
    can_delete: bool = False

    @property
    def inside(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def admin(self) -> bool:
        return self.status in ("creator", "administrator")

    def as_json(self, user: Json) -> Json:
        member: Json = {"status": self.status, "user": user}
        if self.status == "creator":
            member["is_anonymous"] = False
        elif self.status == "kicked":
            member["until_date"] = 0
        elif self.status == "administrator":
            member |= dict.fromkeys(_RIGHTS_NEVER_GRANTED, False)
            member["can_manage_chat"] = True
            member["can_pin_messages"] = self.can_pin
            member["can_delete_messages"] = self.can_delete
        return member


OWNER = Standing("creator", can_pin=True, can_delete=True)
ADMINISTRATOR = Standing("administrator", can_pin=True, can_delete=True)
MEMBER = Standing("member")
LEFT = Standing("left")
KICKED = Standing("kicked")
