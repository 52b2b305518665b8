"""For a convention slot: who plays whom, the clock, the agreed limits, and running it again."""

from fate_pwa.table import convention
from fate_pwa.table.characters import heroes
from fate_pwa.table.preparation.again import run_again

from ..app import App
from ..parts.controls import button, chips, entry, heading, hint, primary, section, stepper
from ..parts.fields import saved_field
from ..route import Page, url
from ..sheet.edit import text_field
from ..taps import act, link, tap

SLOT_HOURS = (2, 3, 4)
NUDGE = 15


def page(app: App) -> Page:
    table, back = app.table, url("table")
    left = convention.time_left(table)
    body = [
        heading("The slot"),
        stepper("Time", left, *(act(convention.shift_slot, delta) for delta in (-NUDGE, NUDGE)))
        if left
        else None,
        chips(
            [
                button(f"{hours} hours from now", act(convention.start_slot, hours * 60))
                for hours in SLOT_HOURS
            ],
            button("No clock", act(convention.start_slot, 0)) if left else None,
        ),
        saved_field(
            "What this table keeps out of the game",
            "limits",
            convention.slot_of(table).limits,
            convention.set_limits,
            long=True,
        ),
        hint("Anyone can raise the pause card from the Table screen. It names nobody."),
        section(
            "Who plays whom",
            [
                text_field(
                    each,
                    f"{each.name}, on {table.seat_name(each.player)}’s phone" if each.player else each.name,
                    "player_name",
                )
                for each in heroes(table)
                if table.may_change(each)
            ],
        ),
        entry(
            "Run again",
            "A new table for the next group: fresh heroes, secrets hidden. This one is kept.",
            tap(_again),
        )
        if table.is_gm
        else None,
    ]
    return Page("Convention", body, primary("Done", link(back)), back)


async def _again(app: App) -> None:
    app.sit_at(await run_again(app.session))
    app.say(f"{app.table.settings.name} is ready. Invite the new players.")
    app.go(url("table"), replace=True)
