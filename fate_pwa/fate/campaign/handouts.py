"""A picture that the GM holds up for the whole table."""

from fate_pwa.rules.values import Line, Moment
from fate_pwa.table.picture import Picture
from fate_pwa.table.records import Record
from fate_pwa.table.state import Table


class Handout(Record, frozen=True, kw_only=True):
    name: Line
    picture: Picture | None = None
    shown: Moment = 0  # or else made
    put_away: bool = False  # by hand, or by the end of the scene


def on_show(table: Table) -> Handout | None:
    """The handout that players see now: the latest to be revealed and not yet put away."""
    return max(not_put_away(table), key=lambda each: each.shown, default=None)


def not_put_away(table: Table) -> list[Handout]:
    return [each for each in table.where(Handout, "put_away", None) if each.id not in table.hidden]
