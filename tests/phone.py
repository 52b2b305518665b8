"""The real screens on a make-believe phone: tap by name, read what is shown. No browser."""

import time

from bs4 import BeautifulSoup

from fate_pwa.screens.surroundings import surroundings
from fate_pwa.ui.app import App
from fate_pwa.ui.loop import Loop
from tests.air import Air
from tests.means import new_means, run
from tests.trials import Trials


def words(element):
    return " ".join(element.get_text(" ").split())


def name_of(control):
    return control.get("aria-label") or words(control)


class Phone:
    def __init__(self, fragment="", *, seed=None, origin="https://dice.example/app/", means=None, air=None):
        self.air = air or Air(relay="")
        self.radio = None
        self.offline_state = "ready"
        self.storage_risk = "kept"
        self.means = means or new_means(seed)
        self.origin = origin
        self.fragment = fragment
        self.remembered = {}
        self.downloads = {}
        self.announced = []
        self.clipboard = ""
        self.lan = ""
        self.wide = False
        self.chat_app, self.wake_lock = False, True
        self.reload()

    # What a person does.

    def reload(self):
        if self.radio:
            self.radio.switch_off()
        self.radio = self.air.radio(lambda: run(self.app.pulse()))
        self.tried = Trials()
        self.app = Loop(self, surroundings)
        run(self.app.start(self.fragment))
        run(self.app.pulse())

    def open(self, address):
        run(self.app.visit("#" + address.partition("#")[2]))
        return self

    def tap(self, *names):
        for name in names:
            self.press(self.control(name))
        return self

    def press(self, control):
        assert not control.has_attr("disabled"), f"{name_of(control)} is disabled"
        if control.has_attr("href"):
            self.open(control["href"])
        else:
            run(self.app.answer(int(control["data-tap"])))

    def fill(self, label, text):
        self.write(self.field(label), text)
        return self

    def type(self, label, text):
        """Keystrokes only: the field isn't left."""
        field = self.field(label)
        self.app.typed(int(field.get("data-type") or field.get("data-change") or field["data-live"]), text)
        return self

    def write(self, field, text):
        if field.has_attr("data-type"):
            self.app.typed(int(field["data-type"]), text)
        else:
            run(
                self.app.answer(
                    int(field.get("data-change") or field.get("data-live") or field["data-file"]), text
                )
            )

    def scan(self, code):
        self._unasked(self.page.select_one("video")["data-scan"], code)
        return self

    def tick(self):
        self._unasked(self.page.select_one("[data-tick]")["data-tick"], "")
        return self

    def _unasked(self, number, value):
        run(self.app.run(lambda app: app.handlers[int(number)].run(app, value), own=False))

    def catch_up(self):
        """Hear that another tab has saved something."""
        run(self.app.run(App.catch_up, own=False))
        return self

    def widen(self, wide=True):
        """Become a laptop."""
        self.wide = wide
        run(self.app.run(lambda app: None, own=False))
        return self

    def load_dice(self, *throws):
        self.means.rng.load(*throws)
        return self

    def invite(self):
        return self.tap("Table", "Invite players").field("Table link")["value"]

    # What a person sees.

    @property
    def page(self):
        self._page = self._page or BeautifulSoup(self.html, "html.parser")
        return self._page

    @property
    def text(self):
        return words(self.page)

    @property
    def notice(self):
        return self.app.notice.text if self.app.notice else ""

    @property
    def table(self):
        return self.app.table

    @property
    def points(self):
        return int(words(self.page.select_one("header .coin")))

    def controls(self):
        tags = (each for each in self.page.descendants if each.name)  # several times quicker than select()
        return [each for each in tags if "data-tap" in each.attrs or each.get("href", "")[:2] == "#/"]

    def offers(self, name):
        return any(
            name_of(each).startswith(name) and not each.has_attr("disabled") for each in self.controls()
        )

    def control(self, name):
        """By its whole name or, failing that, its beginning. The tabs come first."""
        controls = sorted(self.controls(), key=lambda each: each.parent.name != "nav")
        if name == "Roll!":
            name, controls = "Roll", self.page.select("#primary")
        found = next((each for each in controls if name_of(each) == name), None)
        found = found or next((each for each in controls if name_of(each).startswith(name)), None)
        assert found, f"No {name!r} among {[name_of(each) for each in controls]}\n{self.text}"
        return found

    def field(self, label):
        found = [each for each in self.page.select("label") if words(each.span).startswith(label)]
        assert found, f"No field {label!r} in: {self.text}"
        return found[0].select_one("input, textarea")

    # The port that the app uses.

    @property
    def services(self):
        return self.means

    def show(self, html, title, *, own=True):
        self.html, self.title, self._page = html, title, None

    def is_wide(self):
        return self.wide

    def scroll_to_top(self):
        pass

    def announce(self, text):
        self.announced.append(text)

    def navigate(self, fragment, *, replace):
        self.fragment = fragment

    def date(self, moment):
        return time.strftime("%Y-%m-%d", time.gmtime(moment // 1000))

    def language(self):
        return self.recall("language") or "en"

    def languages(self):
        return {"en": "English"}

    async def use_language(self, tag):
        self.remember("language", tag)

    def recall(self, key):
        return self.remembered.get(key, "")

    def remember(self, key, value):
        self.remembered[key] = value

    def forget(self, prefix):
        self.remembered = {key: each for key, each in self.remembered.items() if not key.startswith(prefix)}

    def risk(self):
        return self.storage_risk

    def can_install(self):
        return False

    def in_chat_app(self):
        return self.chat_app

    def can_stay_awake(self):
        return self.wake_lock

    def address(self):
        return self.origin

    async def lan_address(self):
        return self.lan

    async def site_relay(self):
        return self.air.relay

    async def network(self):
        return self.radio

    async def trials(self):
        return self.tried

    def offline(self):
        return self.offline_state

    def update_waits(self):
        return False

    def qr_rows(self, text):
        self.qr = text
        return ["101", "010", "101"]

    def can_share(self):
        return False

    async def copy(self, text):
        self.clipboard = text

    async def share_file(self, name, text):
        self.downloads[name] = text

    async def shrink(self, data, pixels, letters):
        """It can't draw, so it reads only what needs no shrinking."""
        return data if len(data) <= letters else "unreadable"

    def print(self):
        self.printed = self.html

    async def install_game(self, game):
        pass

    def download(self, name, text):
        self.downloads[name] = text


def with_heroes(*names, **options):
    """A GM's phone with these ready-made heroes; the last one's sheet is open."""
    phone = Phone(**options)
    for name in names:
        phone.open("#/sheet/characters").tap(name)
    return phone


def joined(link, hero="", name="", **options):
    phone = Phone(**options).open(link)
    if name:
        phone.fill("Your name", name)
    phone.tap("Join")
    return phone.tap("Sheet", hero) if hero else phone
