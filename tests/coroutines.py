"""A pytest hook, for a conftest to import."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests, in a thread because Playwright's driver may have a loop running in this one."""
    test = pyfuncitem.obj
    if inspect.iscoroutinefunction(test):

        def run(**fixtures):
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, test(**fixtures)).result()

        pyfuncitem.obj = run
    return (yield)
