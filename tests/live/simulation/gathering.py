"""The phones at a simulated table, and what every step of an evening needs."""

from collections import Counter
from itertools import count
from random import Random

from fate_pwa.table import history
from tests.air import Air
from tests.means import SortedStore, new_means

from .ledger import Ledger, Move
from .pocket_phone import PocketPhone


class Gathering:
    """All phones share one clock, so the last word is the latest."""

    def __init__(self, seed):
        self.seed, self.rng = seed, Random(seed)
        self.air = Air(seed=seed, loss=0.1 * (seed % 2), repeats=0.1, jitter=200)
        self.ledger, self.happened, self.story = Ledger(), Counter(), []
        self.links, self.backups, self.tabs, self._last_to_move = [], [], {}, None
        self._ticks, self._numbers = count(1_800_000_000_000, 10), count()
        with self._new_phone() as gm:
            link = gm.invite()
        self.table_id = gm.session.table_id
        self.phones = [gm, *(self._new_phone().follow(link, alone) for alone in (False, False, True))]
        self.air.run(3)

    def _needs_links(self, phone):
        return phone.session.member.alone or phone.app.connection.status.state in ("left behind", "removed")

    def _new_phone(self):
        number = next(self._numbers)
        means = new_means(f"{self.seed} {number}", SortedStore(), lambda: next(self._ticks) + self.air.now)
        phone = PocketPhone(means=means, air=self.air)
        phone.number = number
        return phone

    def _anyone(self, wanted=lambda phone: True):
        return self.rng.choice([*filter(wanted, [*self.phones, *self.tabs.values()])] or [None])

    def _a_gm(self):
        return self._anyone(lambda phone: phone.table.is_gm) or self._anyone()

    def _do(self, phone, what, action, thing=None, token=""):
        if not phone.attempt(lambda app: app.do(action)):
            return None
        session, self._last_to_move = phone.session, phone
        line = next(each for each in history.lines(session) if each.action[1] == session.member.device)
        public = bool(session.shared.log.find(line.action))
        move = self.ledger.moves[line.action] = Move(what, line.action, session.seat, public)
        if thing:
            move.token = token
            thing.moves.append(move)
            thing.tokens |= {token} - {""}
        self._tell(phone, what, line.says, line.facts[0].id, "" if public else "(private)")
        return move

    def _tell(self, phone, *words):
        who = "GM" if phone.table.is_gm else phone.session.seat[:4]
        self.story.append(" ".join(map(str, (f"{phone.number} ({who})", *words))))
        return True
