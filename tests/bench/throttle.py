"""A slower CPU for a page and its worker alike. Chromium's own throttle leaves workers alone."""

import multiprocessing
import time
from contextlib import contextmanager, suppress

import psutil

SLOWDOWN = 4
_RUN_SECONDS = 0.0005


@contextmanager
def slowed_cpu(process_ids):
    """Pauses these processes for three quarters of every few milliseconds."""
    spawner = multiprocessing.get_context("spawn")
    started, stop = spawner.Event(), spawner.Event()
    throttler = spawner.Process(target=_throttle, args=(process_ids, started, stop))
    throttler.start()
    started.wait()
    try:
        yield
    finally:
        stop.set()
        throttler.join()


def _throttle(process_ids, started, stop):
    processes = []
    for process_id in process_ids:
        with suppress(psutil.NoSuchProcess):
            processes.append(psutil.Process(process_id))

    def hold(action, seconds):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                action(process)
        since = time.perf_counter()
        time.sleep(max(0, seconds))
        return time.perf_counter() - since

    started.set()
    # A sleep overruns, so the pauses are kept in account against the time really run.
    owed = 0
    try:
        while not stop.is_set():
            owed += (SLOWDOWN - 1) * hold(psutil.Process.resume, _RUN_SECONDS)
            owed -= hold(psutil.Process.suspend, owed)
    finally:
        hold(psutil.Process.resume, 0)
