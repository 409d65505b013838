"""What Telegram's refusals mean. One that is not listed here may be lifted."""

from telegram.error import BadRequest, Forbidden

_CLOSED_BY_ITS_OWNER = ("blocked by the user", "user is deactivated", "can't initiate")
_FAULTS_OF_A_MESSAGE = (
    *("too long", "too big", "too large", "non-empty", "text is empty"),
    *("entit", "button", "markup", "photo_invalid", "image_process_failed"),
)
_BOT_IS_OUT = ("kicked", "not a member", "chat not found", "was deleted", "deactivated")


def says(error: Exception, *phrases: str) -> bool:
    is_refusal = isinstance(error, BadRequest | Forbidden)
    return is_refusal and any(phrase in str(error).lower() for phrase in phrases)


def is_blocked(error: Exception) -> bool:
    """Its reader wants no message. They get all they need again when they come back."""
    return says(error, *_CLOSED_BY_ITS_OWNER)


def is_final(error: Exception) -> bool:
    """This message can never be sent, and the next may well be."""
    return says(error, *_FAULTS_OF_A_MESSAGE)


def is_out_of_chat(error: Exception) -> bool:
    return says(error, *_BOT_IS_OUT)
