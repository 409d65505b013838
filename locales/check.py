"""What is missing or broken in a language. It reads only the folders, so it names no dealt card."""

from collections.abc import Iterator
from functools import cache

from fluent.syntax import ast

from core.books import BOOKS
from core.engine.spelling import fold
from locales.folder import BUILT_IN, Folder, folder, nodes
from locales.words import command_names


def faults(code: str) -> list[str]:
    own, model = folder(code), folder(next(other for other in BUILT_IN if other != code))
    gaps = [f"{file} is missing" for file in model.files if file not in own.files]
    gaps += (f"{file}: {gap}" for file in own.files for gap in _gaps_in_texts(own, model, file))
    for section, lists in model.words.items():
        if absent := [name for name in lists if name not in own.words.get(section, {})]:
            gaps.append(f"words.toml: [{section}] has no list for {', '.join(absent)}")
    for command, names in own.words.get("commands", {}).items():
        unusable = (name for name in names if command_names(code).get(fold(name)) != command)
        gaps += (f"/{name} cannot name the command {command}" for name in unusable)
    return [*own.faults, *gaps]


def _gaps_in_texts(own: Folder, model: Folder, file: str) -> Iterator[str]:
    texts, expected = _references(own, file), _references(model, file)
    defined = {key for each in own.files for key in _references(own, each)}
    defined |= {f"${rule.name}" for book in BOOKS.values() for rule in book.options}
    for key, given in expected.items():
        derived = {name + ending for name in given for ending in ("", "_count", "_id")}
        if key not in texts:
            yield f"{key} is missing"
        elif unknown := texts[key] - defined - {*derived, "NUMBER"}:
            yield f"{key} cannot use {', '.join(sorted(unknown))}"


@cache
def _references(of: Folder, file: str) -> dict[str, set[str]]:
    """For each key, the variables, terms, messages and functions that its text names."""
    signs = {ast.VariableReference: "$", ast.TermReference: "-", ast.Term: "-"}
    named = (ast.VariableReference, ast.TermReference, ast.MessageReference, ast.FunctionReference)
    found = {}
    for entry in of.resource(file).body:
        if isinstance(entry, ast.Message | ast.Term):
            parts = {"": entry.value} | {f".{each.id.name}": each for each in entry.attributes}
            for ending, part in parts.items():
                found[signs.get(type(entry), "") + entry.id.name + ending] = {
                    signs.get(type(node), "") + node.id.name
                    for node in nodes(part)
                    if isinstance(node, named)
                }
    return found
