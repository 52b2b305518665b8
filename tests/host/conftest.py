import pytest

from fate_pwa.host.build.site import build


@pytest.fixture(scope="session")
def site():
    return build()
