"""A test phone that is quick to play, and knows which seats it has had."""

from fate_pwa.log.events import seqs_of
from fate_pwa.ui.route import Page
from tests.live.tables import link_of
from tests.means import run
from tests.phone import Phone


class PocketPhone(Phone):
    """Drawing takes most of the time, so it draws only while someone is looking."""

    looking = True
    seats = ()  # all that it has had
    kin = frozenset()  # the seats that its person had on the device that it was set up from
    own_notes = ()  # the seats whose private notes should have come with it

    def reload(self):
        super().reload()
        render = self.app._render

        async def when_looking(draw):
            return await render(draw) if self.looking else (Page("", None), "", [])

        self.app._render = when_looking

    def show(self, *page, **options):
        super().show(*page, **options)
        seat, was_gm = self.session.seat, self.seats[-1:] == (self.session.table_id,)
        if self.seats[-1:] != (seat,):
            self.seats += (seat,)
            self.own_notes = (*(() if was_gm else self.own_notes), seat)

    def forget(self, prefix):
        for key in [key for key in self.remembered if key.startswith(prefix)]:  # in place: tabs share it
            del self.remembered[key]

    def __enter__(self):
        self.looking = True
        return self

    def __exit__(self, *_error):
        self.looking = False

    @property
    def session(self):
        return self.app.session

    @property
    def heard(self):
        return seqs_of(self.session.shared.log.heads)

    @property
    def knows(self):
        """The clock of the last event from each device, in the shared log (True) and the private one."""
        logs = {True: self.session.shared.log, False: self.session.private.log}
        return {(key, device): head.clock for key, log in logs.items() for device, head in log.heads.items()}

    def attempt(self, work):
        """What the work answers, or None if it was refused."""
        answers = []

        async def step(app):
            answers.append(await work(app) or True)

        run(self.app.run(step))
        return next(iter(answers), None)

    def link(self):
        return link_of(self)

    def follow(self, link, alone=None):
        alone = self.session.member.alone if alone is None else alone
        with self:
            self.open(link).tap("Stay offline" if alone else "Join")
        return self
