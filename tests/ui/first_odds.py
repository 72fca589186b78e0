"""The odds' process, for a test that reads none of its numbers. It imports this, so keep it light."""

from chasemat.play.odds import worker


def serve(pipe):
    """It stops at the first odds that are not rough, and leaves the processor to the window."""
    worker.CHASES = worker.FAIR
    worker.serve(pipe)
