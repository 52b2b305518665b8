"""What a person has picked or typed but not yet done. It stays on this phone, outside the log.

A draft belongs to the address that it was made at, so it can't reach another page or subject. It lasts
while the person is on that page or one below it, and Back abandons it. Leaving by another way, such as a
tab or a prompt, keeps it only if something is typed in it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from hashlib import sha256
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from fate_pwa.text.stored import english

from .phone import Phone
from .route import Route

MOST_PUT_ASIDE = 20


class Draft(Struct):
    kept: ClassVar[bool] = True  # whether its picks survive a reload, as typed text always does


class DraftAbout(Draft):
    """For a page whose subject can change while its address doesn't, such as the latest roll."""

    about: str = ""


class Preference(Draft):
    """One for the whole table, shared by every page and never abandoned, such as the hero being played."""


D = TypeVar("D", bound=Draft)
A = TypeVar("A", bound=DraftAbout)
S = TypeVar("S", bound=Struct)


class Form(Struct):
    """A draft as it is stored."""

    place: str
    values: dict[str, Any] = {}
    typed: set[str] = set()

    @property
    def has_text(self) -> bool:
        return any(self.values.get(name) for name in self.typed)


class Unsaved(Struct):
    """Text in a field that saves itself when left, and hasn't been left yet."""

    address: str
    field: str
    text: str


class Desk(Struct):
    trail: list[str] = []  # the page that is open, after those that Back leads through
    forms: dict[str, Form] = {}
    unsaved: Unsaved | None = None


class Drafts:
    def __init__(self, phone: Phone, table_id: str) -> None:
        self._phone = phone
        self._table_id = table_id
        self._open: dict[str, Draft] = {}
        self._saved: dict[str, str] = {}
        self._desk = self._recall(Desk)

    def get(self, kind: type[D], route: Route) -> D:
        key = _key(kind, route)
        if key not in self._open:
            if issubclass(kind, Preference):
                self._open[key] = self._recall(kind)
            else:
                self._open[key] = _read(self._desk.forms.setdefault(key, Form(_place(route))), kind)
        draft = self._open[key]
        assert isinstance(draft, kind)
        return draft

    def put(self, draft: Draft, route: Route) -> None:
        self.get(type(draft), route)
        self._open[_key(type(draft), route)] = draft

    def drop(self, kind: type[Draft]) -> None:
        """Drops that kind of draft at every address."""
        if issubclass(kind, Preference):
            self._open[kind.__name__] = kind()
        for key in [key for key in self._desk.forms if key.startswith(f"{kind.__name__}@")]:
            self._drop(key)

    def arrive(self, route: Route, back: str, beside: Route | None) -> None:
        """Call once a page is drawn, and drop the forms that the person has walked away from."""
        desk, here, above = self._desk, _place(route), back and _place(Route.read(back))
        abandoned: list[str] = []
        if here in desk.trail:
            abandoned = desk.trail[desk.trail.index(here) + 1 :]
            del desk.trail[desk.trail.index(here) :]
        elif above in desk.trail:
            del desk.trail[desk.trail.index(above) + 1 :]
        else:
            desk.trail = [above] if above else []
        desk.trail.append(here)
        self._write_down()
        in_use = {*desk.trail, _place(beside or route)}
        left = {key: form for key, form in desk.forms.items() if form.place not in in_use}
        put_aside = [key for key, form in left.items() if form.has_text and form.place not in abandoned]
        for key in left.keys() - put_aside[-MOST_PUT_ASIDE:]:
            self._drop(key)

    def came_through(self, address: str) -> bool:
        """Whether the person is at that page, or has gone down from it to where they are."""
        return _place(Route.read(address)) in self._desk.trail

    @contextmanager
    def typing(self) -> Iterator[None]:
        """Whatever changes in a form meanwhile is typed text."""
        forms = {key: draft for key, draft in self._open.items() if key in self._desk.forms}
        before = {key: {name: copy(each) for name, each in asdict(forms[key]).items()} for key in forms}
        yield
        for key, draft in forms.items():
            changed = {name for name, value in asdict(draft).items() if value != before[key][name]}
            self._desk.forms[key].typed |= changed

    @property
    def unsaved(self) -> Unsaved | None:
        return self._desk.unsaved

    @unsaved.setter
    def unsaved(self, unsaved: Unsaved | None) -> None:
        self._desk.unsaved = unsaved

    def typed_over(self, key: str, shown: str) -> str:
        """What a field held when typing began. It may since have been drawn with another phone's text."""
        typing, _, held = (self.unsaved.field if self.unsaved else "").partition("\n")
        return held if typing == key else shown

    def save(self) -> None:
        self._write_down()
        self._remember(self._desk)
        for draft in self._open.values():
            if isinstance(draft, Preference) and draft.kept:
                self._remember(draft)

    def _write_down(self) -> None:
        for key, form in self._desk.forms.items():
            if (draft := self._open.get(key)) is not None:
                form.values = {
                    name: value
                    for name, value in asdict(draft).items()
                    if draft.kept or name in form.typed or (form.typed and name == "about")
                }

    def _drop(self, key: str) -> None:
        del self._desk.forms[key]
        self._open.pop(key, None)

    def _recall(self, kind: type[S]) -> S:
        text = self._saved[kind.__name__] = self._phone.recall(f"{self._table_id}/{kind.__name__}")
        try:
            return msgspec.json.decode(text, type=kind)
        except msgspec.DecodeError:
            return kind()

    def _remember(self, value: Struct) -> None:
        name, text = type(value).__name__, msgspec.json.encode(value, enc_hook=english).decode()
        if text != self._saved.get(name):
            self._saved[name] = text
            self._phone.remember(f"{self._table_id}/{name}", text)


class PageDrafts:
    """The drafts of one address."""

    def __init__(self, drafts: Drafts, route: Route) -> None:
        self._drafts = drafts
        self._route = route

    def get(self, kind: type[D]) -> D:
        return self._drafts.get(kind, self._route)

    def about(self, kind: type[A], subject: str) -> A:
        if self.get(kind).about != subject:
            self._drafts.put(kind(about=subject), self._route)
        return self.get(kind)

    def forget(self, kind: type[Draft]) -> None:
        self._drafts.drop(kind)

    def at(self, address: str) -> "PageDrafts":
        """For a page that picks something for the form above it."""
        return PageDrafts(self._drafts, Route.read(address))


def _read(form: Form, kind: type[D]) -> D:
    try:
        return msgspec.json.decode(msgspec.json.encode(form.values), type=kind)
    except msgspec.DecodeError:
        return kind()


def _key(kind: type[Draft], route: Route) -> str:
    return kind.__name__ if issubclass(kind, Preference) else f"{kind.__name__}@{_place(route)}"


def _place(route: Route) -> str:
    """An address can be a whole table link, with its key."""
    return sha256(route.address.encode()).hexdigest()[:16]
