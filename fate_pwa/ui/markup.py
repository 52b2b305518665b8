"""htpy's HTML, sooner: it is most of what a tap costs.

This reaches into htpy, whose version is pinned. `tests/screens/test_markup.py` holds it to htpy's own output.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from types import GeneratorType
from typing import Any

import htpy._attributes
import htpy._elements
from htpy import Attribute, Element, Fragment, Node, fragment
from markupsafe import Markup, escape

from fate_pwa.text.message import Message, Phrase
from fate_pwa.text.series import Series

_REMEMBERED = 2048


def html(node: Node) -> Markup:
    chunks: list[str] = []
    _write(node, chunks.append)
    return Markup("".join(chunks))


def _write(node: Any, write: Callable[[str], None]) -> None:
    """By exact type: htpy's generators and protocol checks cost more than all else together."""
    kind = type(node)
    if kind is Element:
        name, children = node._name, node._children
        if type(children) is str:
            write(f"<{name}{node._attrs}>{_text(children)}</{name}>")
        else:
            write(f"<{name}{node._attrs}>")
            _write(children, write)
            write(f"</{name}>")
    elif kind is str:
        write(_text(node))
    elif kind is Phrase or kind is Series:
        write(_text(str(node)))
    elif kind is tuple or kind is list or kind is GeneratorType:
        for child in node:
            if child is not None:
                _write(child, write)
    elif kind is Markup or kind is int:
        write(str(node))
    elif kind is Fragment:
        _write(node._node, write)
    elif node is not None:
        write(str(fragment[node]))


@lru_cache(_REMEMBERED)
def _text(text: str) -> str:
    return str(escape(text))


@lru_cache(_REMEMBERED, typed=True)  # True is not 1
def _attribute(name: str, value: Attribute) -> str:
    return htpy._attributes.attrs_string({name: value})


def _classes(items: list[Any]) -> str | bool:
    """As one string, which can be remembered."""
    names = []
    for item in items:
        if type(item) is dict:
            names += [name for name, on in item.items() if on]
        elif item:
            names.append(item)
    return " ".join(map(str, names)) or False


def attributes(values: Mapping[str, Any]) -> str:
    text = ""
    for name, value in values.items():
        if type(value) is str:
            text += _attribute(name, value)
        elif value is not None:
            if isinstance(value, Message):
                value = str(value)
            elif name == "class" and type(value) is list:
                value = _classes(value)
            plain = type(value) in (str, int, bool)
            text += _attribute(name, value) if plain else htpy._attributes.attrs_string({name: value})
    return text


_html_name = cache(htpy._elements._python_to_html_name)
_htpy_call = htpy._elements.BaseElement.__call__


def _with_attributes(element: Any, /, *several: Any, **named: Attribute) -> Any:
    values: dict[str, Attribute] = {}
    for each in several:
        if type(each) is not dict:
            return _htpy_call(element, *several, **named)
        values |= each
    for name, value in named.items():
        values[_html_name(name)] = value
    return type(element)(element._name, attributes(values), element._children)


def _with_children(element: Any, children: Node) -> Any:
    """Unchecked: writing them raises the same error."""
    return type(element)(element._name, element._attrs, children)


htpy._elements.BaseElement.__call__ = _with_attributes  # type: ignore[method-assign]
Element.__getitem__ = _with_children  # type: ignore[method-assign]
