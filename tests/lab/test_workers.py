import multiprocessing
import os
import signal
import time

import pytest

from tactical.lab import workers
from tactical.lab.workers import WorkerLost, in_processes


def killed_at_five(seed):
    if seed == 5:
        os.kill(os.getpid(), signal.SIGKILL)
    return seed


def endless_after_the_first(seed):
    time.sleep(3600 * seed)
    return seed


@pytest.mark.parametrize(("method", "jobs"), [("fork", 3), ("fork", 9), ("spawn", 2)])
def test_results_come_in_the_order_of_their_seeds_however_processes_start(monkeypatch, method, jobs):
    monkeypatch.setattr(workers, "Process", multiprocessing.get_context(method).Process)
    assert list(in_processes(str, range(3, 10), jobs)) == list("3456789")


def test_a_killed_worker_is_reported_with_its_seed_after_the_results_before_it():
    found = []
    with pytest.raises(WorkerLost, match="seed 5 was killed by signal 9"):
        found.extend(in_processes(killed_at_five, range(10), 2))
    assert found == [0, 1, 2, 3, 4]


def test_closing_the_results_ends_the_workers_in_mid_battle():
    before = multiprocessing.active_children()
    results = in_processes(endless_after_the_first, range(4), 2)
    assert next(results) == 0
    assert len(multiprocessing.active_children()) == len(before) + 2
    results.close()
    assert multiprocessing.active_children() == before
