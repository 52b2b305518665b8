"""A seeded evening at a table of test phones, in which anything may happen in any order."""

from collections import Counter
from itertools import islice

from .devices import Devices
from .moves import Moves

STEPS = {
    "make": 16, "edit": 10, "spend": 6, "reveal": 7, "hide": 6, "undo": 6, "undo_an_old_line": 6, "redo": 3,
    "bin": 7, "unbin": 3, "empty": 4, "drop_out": 7, "reload": 3, "open_a_tab": 1, "close_a_tab": 1,
    "send_a_link": 5, "open_an_old_link": 2, "newcomer": 1, "remove": 1, "replace": 1, "add_a_device": 2,
    "hand_over": 2, "back_up": 2, "restore": 2, "look": 2,
    "roll": 6, "invoke": 4, "plan": 2, "open_a_scene": 4,
}  # fmt: skip


class Evening(Moves, Devices):
    """Each step is a method, and answers whether it happened."""

    def __init__(self, seed, steps):
        super().__init__(seed)
        deck = list(Counter(steps).elements())  # shuffled, so that each evening tries every step
        self._deck, self._half = iter(self.rng.sample(deck, len(deck))), len(deck) // 2

    def play_half(self):
        for name in islice(self._deck, self._half):
            if getattr(self, name)():
                self.happened[name] += 1
            self.air.run(self.rng.choice([0, 0, 0.3, 2]))
            for phone, tab in self.tabs.items():
                if self.rng.random() < 0.5:
                    self.rng.choice([phone, tab]).catch_up()

    def come_together(self):
        """Answers the phones that are in step: all but those of removed seats."""
        while self.close_a_tab():
            self.happened["close_a_tab"] += 1
        loss, self.air.loss = self.air.loss, 0
        for phone in self.phones:
            phone.radio.go_online(True)
        self.air.run(20)
        for _ in range(3):  # a link can call for a strike or a rescue, which the next one carries
            gm = next(each for each in self.phones if each.table.is_gm and not self._needs_links(each))
            seated = [each for each in self.phones if each.session.seat not in gm.session.shared.log.cuts]
            for phone in filter(self._needs_links, seated):
                if phone.heard != gm.heard or not phone.session.member.alone:
                    phone.follow(gm.follow(phone.link()).link())
            self.air.run(5)
        self.air.loss = loss
        return [each for each in self.phones if each.session.seat not in gm.session.shared.log.cuts]

    def seats_of(self, phone):
        """Its seat, and any player's seat that its person had before."""
        return {phone.session.seat, *{*phone.seats, *phone.kin} - {self.table_id}}
