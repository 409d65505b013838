"""The tables that a file may hold, and the kinds of their values."""

from collections.abc import Iterator
from inspect import isclass
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from core.engine.nearest import key_name
from core.files.outline import Path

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


class Section(BaseModel):
    """A table of a file. Case and accents make no difference in its keys."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _name_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        # A key given twice keeps its odd spelling, and is refused rather than lost.
        named: dict[str, Any] = {}
        for key, value in given.items():
            name = key_name(key)
            named[key if name in given or name in named or not name else name] = value
        return named

    @classmethod
    def inner(cls, key: str) -> "type[Section] | None":
        """The table that this key holds, once or in a list."""
        kind = cls.model_fields[key].annotation if key in cls.model_fields else None
        kinds = [each for each in (kind, *get_args(kind)) if isclass(each) and not get_args(each)]
        return next((each for each in kinds if issubclass(each, Section)), None)

    @classmethod
    def is_repeated(cls, header: str) -> bool:
        """Whether it takes double brackets. An unknown one may, as it is refused for its name."""
        if header not in cls.model_fields:
            return "." not in header
        return bool(cls.inner(header)) and get_origin(cls.model_fields[header].annotation) is list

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
        if key in cls.model_fields:
            yield within
        for name in cls.model_fields:
            if inner := cls.inner(name):
                yield from inner.headers_over(key, f"{within}.{name}".lstrip("."))
