import pytest

from fate_pwa.host.build.site import build
from tests.coroutines import pytest_pyfunc_call  # noqa: F401


@pytest.fixture(scope="session")
def site():
    return build()
