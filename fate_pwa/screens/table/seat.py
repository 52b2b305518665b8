"""What the GM can do with a player's seat."""

from htpy import Node, p

from fate_pwa.fate.characters import players
from fate_pwa.fate.characters.characters import heroes
from fate_pwa.sync.handover import handover_from, offer_gm_seat, withdraw_offer
from fate_pwa.table import seats
from fate_pwa.table.records import Seat
from fate_pwa.text import _, joined
from fate_pwa.text.refusal import Refusal
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.taps import Attrs, act, finish, link, tap
from fate_pwa.ui.widgets.controls import button, chip, chips, entry, heading, hint, primary, section
from fate_pwa.ui.widgets.fields import saved_field

SURE = "sure"
HAND_OVER = _("Make this the GM’s phone")


def page(app: App) -> Page:
    table, back = app.table, url("table/seats")
    seat = table.get(Seat, app.route.arg())
    if not table.is_gm or seat not in seats.guests(table):
        raise Refusal(_("Only the GM can change a player’s seat, while they are at the table."))
    if SURE in app.route.args:
        return _asking(app, seat)

    def removing(seat_id: str, successor: str = "") -> Attrs:
        return finish(
            back, lambda table: seats.remove_player(table, app.session.shared.log.heads, seat_id, successor)
        )

    plays = [
        chip(hero.name, act(players.hand_hero, hero.id, "" if own else seat.id), own)
        for hero in heroes(table)
        if hero.id not in table.hidden
        for own in [hero.player == seat.id]
    ]
    likely = players.namesakes(table, seat)
    replaces = [
        entry(
            table.seat_name(other.id),
            joined((hero.name for hero in players.played_by(table, other.id)), ", "),
            removing(other.id, seat.id),
            end=_("Replace"),
        )
        for other in sorted(seats.players(table), key=lambda each: each not in likely)
        if other != seat
    ]
    replacing = section(_("Is this a new phone for one of these?"), replaces)
    body = [
        replacing if likely else None,
        saved_field(
            _("Their name"), seat.id, seat.name, lambda table, name: seats.rename_seat(table, name, seat.id)
        ),
        section(_("Plays"), [chips(plays, name=_("Plays"))] if plays else []),
        None if likely else replacing,
        heading(_("The seat")),
        _handing_over(app, seat),
        button(_("Remove from the table"), removing(seat.id), kind="danger"),
        hint(_("The table’s link changes. The other phones follow by themselves.")),
    ]
    return Page(table.seat_name(seat.id), body, back=back)


def _handing_over(app: App, seat: Seat) -> Node:
    device = app.session.member.device
    handover = handover_from(app.table, device)
    if not (handover and handover.to == seat.id):
        return button(HAND_OVER, tap(_ask, seat.id))
    return [
        hint(_("The GM’s seat moves as soon as both phones are live and caught up.")),
        button(_("Keep the GM’s seat"), act(withdraw_offer, device)),
    ]


def _asking(app: App, seat: Seat) -> Page:
    back = url("table/seat", seat.id)
    warning = _(
        "The phone of {name} gets everything hidden, and this one becomes a player’s. This can’t be undone: "
        "only the new GM can move the seat back.",
        name=app.table.seat_name(seat.id),
    )
    dock = [button(HAND_OVER, tap(_hand_over, seat.id), kind="danger"), primary(_("Stay the GM"), link(back))]
    own = [
        button(_("It’s my own phone"), tap(_hand_over, seat.id, True), kind="danger"),
        hint(_("Move the seat, and keep my other devices")),
    ]
    body = [
        p[warning],
        p[_("Your other devices leave the GM’s seat too.")],
        None if players.played_by(app.table, seat.id) else own,
    ]
    return Page(_("Hand over every secret?"), body, dock, back)


def _check_live(app: App, seat_id: str) -> None:
    if not (app.connection and seat_id in app.connection.status.seats):
        raise Refusal(_("That phone must be live at the table to take the GM’s seat."))


def _ask(app: App, seat_id: str) -> None:
    _check_live(app, seat_id)
    app.go(url("table/seat", seat_id, SURE))


async def _hand_over(app: App, seat_id: str, own: bool = False) -> None:
    _check_live(app, seat_id)
    app.say(await app.do(lambda table: offer_gm_seat(table, app.session.member.device, seat_id, own=own)))
    app.go(url("table/seats"), replace=True)
