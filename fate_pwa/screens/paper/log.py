"""The whole log as Markdown. It holds only what everyone saw, unless its owner asks for more."""

from htpy import p

from fate_pwa.formats.log_markdown import write_log
from fate_pwa.table import history
from fate_pwa.text import _, ngettext
from fate_pwa.ui.app import App
from fate_pwa.ui.route import Page, url
from fate_pwa.ui.widgets.controls import hint, panel

from .saving import file_name, ways_out
from .seen import Holding, holds

LINES_SHOWN = 40


async def page(app: App) -> Page:
    draft, name = app.draft(Holding), str(app.table.settings.name)
    lines = await history.all_lines(app.session, secrets=draft.secrets)
    text = write_log(name, lines)
    opening = "\n".join(text.split("\n", LINES_SHOWN)[:LINES_SHOWN])
    body = [
        holds(app),
        hint(
            ngettext(
                "{count} entry, oldest first. It begins:",
                "{count} entries, oldest first. It begins:",
                len(lines),
            )
        ),
        panel(p(class_="notes")[opening]),
    ]
    return Page(_("The log"), body, ways_out(app, file_name(name, "md"), text), url("paper"))
