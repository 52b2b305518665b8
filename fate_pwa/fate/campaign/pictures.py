"""Giving pictures to characters, faces, places and the map, and showing handouts."""

from fate_pwa.log.facts import Fact
from fate_pwa.table import secrets
from fate_pwa.table.picture import LARGE, PORTRAIT, Picture, Size
from fate_pwa.table.records import Deed, change, put, set_at
from fate_pwa.table.state import Table
from fate_pwa.text import _

from ..characters.characters import Character
from ..conflict.zones import Map
from .game_sheet import Face, Place
from .handouts import Handout, not_put_away

Pictured = Character | Face | Place | Map | Handout


def pictured(table: Table, record_id: str) -> Pictured:
    subject = table.find(Character, record_id) or table.find(Face, record_id) or table.find(Place, record_id)
    return subject or table.find(Map, record_id) or table.get(Handout, record_id)


def name_of(record: Pictured) -> str:
    return _("Map") if isinstance(record, Map) else record.name


def size_for(record: Pictured) -> Size:
    return PORTRAIT if isinstance(record, Character | Face) else LARGE


def give_picture(table: Table, record_id: str, picture_hash: str) -> Deed:
    record = pictured(table, record_id)
    same = record.picture and record.picture.hash == picture_hash  # it keeps its description
    picture = record.picture if same else Picture(picture_hash)
    return Deed(_("{name}: a new picture", name=name_of(record)), change(record, picture=picture))


def describe(table: Table, record_id: str, alt: str) -> Deed:
    record = pictured(table, record_id)
    return Deed(_("{name} changed", name=name_of(record)), [set_at(record, ("picture", "alt"), alt)])


def remove_picture(table: Table, record_id: str) -> Deed:
    record = pictured(table, record_id)
    return Deed(_("{name}: the picture was removed", name=name_of(record)), change(record, picture=None))


def with_portraits(table: Table, deed: Deed, portraits: dict[str, str]) -> Deed:
    """The same action, which also gives those whom it brings their pictures, each as hidden as they are."""
    after, hiding = table.after([*deed.facts, *deed.hidden]), {fact.id for fact in deed.hidden}
    shared: list[Fact] = []
    hidden: list[Fact] = []
    for key in sorted(portraits.keys() & {fact.id for fact in (*deed.facts, *deed.hidden)}):
        (hidden if key in hiding else shared).extend(give_picture(after, key, portraits[key]).facts)
    return deed._replace(facts=[*deed.facts, *shared], hidden=[*deed.hidden, *hidden])


def add_handout(table: Table, handout_id: str, picture_hash: str) -> Deed:
    """It is the GM's secret until it is shown."""
    number = len(table.all(Handout)) + len(table.all(Handout, binned=True)) + 1
    name = _("Handout {number}", number=number)
    handout = Handout(id=handout_id, name=name, picture=Picture(picture_hash), shown=table.now)
    return Deed(_("Prepared: {name}", name=name), hidden=[put(handout)])


def show_handout(table: Table, handout_id: str) -> Deed:
    handout = table.get(Handout, handout_id)
    says = _("Shown to everyone: {name}", name=handout.name)
    earlier = [fact for each in not_put_away(table) for fact in change(each, put_away=True)]
    if handout.id in table.hidden:
        revealed = secrets.reveal(table, handout.id, shown=table.now)
        return Deed(says, [*earlier, *revealed.facts], revealed.hidden, says)
    return Deed(says, [*earlier, *change(handout, shown=table.now, put_away=None)])


def put_away(table: Table, handout_id: str) -> Deed:
    handout = table.get(Handout, handout_id)
    return Deed(_("{name} was put away", name=handout.name), change(handout, put_away=True))
