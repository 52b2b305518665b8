import gc

from fate_pwa.text.refusal import Refusal
from tests.means import run
from tests.phone import Phone


def test_the_garbage_collector_rests_during_a_tap_even_one_that_is_refused():
    phone, seen = Phone(), []

    def refuse(app):
        seen.append(gc.isenabled())
        raise Refusal("No")

    run(phone.app.run(refuse))
    assert seen == [False]
    assert gc.isenabled()
