"""A synchronous `Executor` for tests."""

from collections.abc import Callable


class ImmediateExecutor:
    """Runs each task on the calling thread. The event loop still delivers the job's result."""

    def run(self, task: Callable[[], None]) -> None:
        task()

    def wait(self) -> None:
        pass
