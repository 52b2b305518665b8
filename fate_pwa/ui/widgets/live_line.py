"""The header's line about the other phones: how this one stands with them, and the latest news."""

from htpy import Node, p, span

from fate_pwa.text import _, listed, ngettext

from ..app import App
from ..unsent import unsent_moves
from .direction import isolated

_ON_ITS_OWN = {
    "nobody here": _("On its own: nobody else is here"),
    "unreachable": _("On its own: reconnecting…"),
    "unrelated": _("On its own: the others have another copy of this table"),
    "off": _("On its own"),
    "left behind": _("On its own: ask the GM for the new link"),
    "removed": _("The GM has removed this seat"),
}


def live_line(app: App) -> Node:
    if app.route.tab == "join":
        return None
    status = app.connection.status if app.connection and app.session.member.channel else None
    if (status is None or status.state == "off") and (unsent := unsent_moves(app.phone, app.session)):
        return _line("unsent", ngettext("{count} unsent move", "{count} unsent moves", unsent))
    if not app.session.member.channel:
        return None
    if not (app.connection and status):
        return _line("connecting", _("Connecting…"))
    # The GM chases stragglers. A player is told only when they are why the game can't be reached.
    if status.older and (app.table.is_gm or app.table.gm in status.older or status.state == "nobody here"):
        names = [app.table.seat_name(seat) for seat in sorted(status.older)]
        words = ngettext(
            "{names} needs to update Four Dice",
            "{names} need to update Four Dice",
            len(names),
            names=listed(names),
        )
    elif status.state == "live":
        words = ngettext("{count} phone live", "{count} phones live", len(status.devices) + 1)
    elif status.state == "catching up":
        words = _("Catching up {percent}%", percent=status.progress) if status.progress else _("Catching up")
    else:
        words = _ON_ITS_OWN[status.state]
    return _line(status.state, words, app.connection.news)


def _line(state: str, words: str, news: str = "") -> Node:
    return p(id="live", data_state=state)[
        span(id="live-state")[words], span(id="news")[isolated(news)] if news else None
    ]
