"""Tests for loading the calendar of daily boards."""

import threading

import pytest


@pytest.mark.threads
def test_list_month_days_reads_history_on_worker_thread(models, qtbot):
    reader_threads = []
    models.history.store.list_daily_results = lambda: (
        reader_threads.append(threading.current_thread()) or []
    )
    with qtbot.waitSignal(models.daily.changed):
        models.daily.listMonthDays(12 * 2026)
    assert [thread is threading.main_thread() for thread in reader_threads] == [False]
