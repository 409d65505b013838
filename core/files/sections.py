"""The tables that a file may hold, and the kinds of their values."""

from collections.abc import Iterator, Sequence
from inspect import isclass
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from core.engine.events import Refused
from core.files.outline import Path
from core.files.twins import in_english

# `title = 1984` is a title, and `died = "Ana"` a list of one.
Text = Annotated[str, BeforeValidator(lambda given: str(given) if type(given) is int else given)]
Texts = Annotated[
    list[str], BeforeValidator(lambda given: [given] if type(given) is str else given)
]


def split_names(given: object) -> object:
    if isinstance(given, str):
        return [name.strip() for name in given.split(",", 100) if name.strip()]
    return given


Names = Annotated[list[str], BeforeValidator(split_names)]  # `powers = "dame, vampire"`


def read_text(key: str, text: str, longest: int) -> str:
    text = text.strip()
    if len(text) > longest:
        raise Refused("file-too-long", key=key, most=longest)
    return text


class Section(BaseModel):
    """A table of a file. Case, accents and French make no difference in its keys."""

    # A key that is a word of Python has a field such as `if_`.
    model_config = ConfigDict(
        extra="forbid", strict=True, alias_generator=lambda field: field.rstrip("_")
    )

    @model_validator(mode="before")
    @classmethod
    def _name_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        # A key given twice keeps its odd spelling, and is refused rather than lost.
        named: dict[str, Any] = {}
        kinds = cls.kinds()
        for key, value in given.items():
            name = cls.key_for(key, value)
            is_free = name in kinds and name not in named and (name == key or name not in given)
            named[name if is_free else key] = value
        return named

    @classmethod
    def key_for(cls, key: str, value: object) -> str:
        return in_english(key)

    @classmethod
    def kinds(cls) -> dict[str, Any]:
        """Its keys, each with the type of its value."""
        return {name.rstrip("_"): field.annotation for name, field in cls.model_fields.items()}

    def gives(self, key: str) -> bool:
        return not self.model_fields_set.isdisjoint((key, f"{key}_"))

    @classmethod
    def inner(cls, key: str) -> "type[Section] | None":
        """The table that this key holds, once or in a list."""
        kind = cls.kinds().get(key)
        kinds = [each for each in (kind, *get_args(kind)) if isclass(each) and not get_args(each)]
        return next((each for each in kinds if issubclass(each, Section)), None)

    @classmethod
    def keys_of_header(cls, written: Sequence[str]) -> list[str]:
        keys: list[str] = []
        for key in written:
            keys.append((cls.at(keys) or cls).key_for(key, [{}]))
        return keys

    @classmethod
    def is_repeated(cls, header: Sequence[str]) -> bool:
        """Whether it takes double brackets. An unknown one may, as it is refused for its name."""
        *above, key = header
        if (section := cls.at(above)) is None or key not in section.kinds():
            return section is not None
        return bool(section.inner(key)) and get_origin(section.kinds()[key]) is list

    @classmethod
    def at(cls, path: Path) -> "type[Section] | None":
        """The table at this path, unless its keys are free."""
        section: type[Section] | None = cls
        for key in path:
            section = section.inner(key) if section and isinstance(key, str) else section
        return section

    @classmethod
    def headers_over(cls, key: str, within: str = "") -> Iterator[str]:
        """Those under which this key belongs, without brackets. The top of the file has none."""
        if key in cls.kinds():
            yield within
        for name in cls.kinds():
            if inner := cls.inner(name):
                yield from inner.headers_over(key, f"{within}.{name}".lstrip("."))
