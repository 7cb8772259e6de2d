"""The questions a page may ask the worker: JSON in, JSON out.

The call `hints.next` is the function `next` of the module `hints` here. A module is imported when
it is first asked, so the first hint does not wait for the file readers. A function that may take
long returns `Work`, which runs in slices, so that the page can ask something else or lose interest.
"""

import json
from importlib import import_module
from time import monotonic
from types import GeneratorType

from nonocore.model.errors import Contradiction, InvalidInput
from nonocore.solve.work import Work

#: Steps of search for a hint or a verdict. A browser is slow, and a player can always ask again.
PATIENCE = 2_000

_MOST_PAUSED = 4
_paused: dict[tuple[str, str], Work[object]] = {}


def answer(call: str, arguments: str, seconds: float = float("inf")) -> str:
    """`{"value": …}`, or `{"error": {code, message, details}}` when the input is at fault.

    Work that is not done in so many seconds gives `{"working": true}`. Ask again to carry it on.
    """
    end = monotonic() + seconds
    work = _paused.pop((call, arguments), None) or _work(call, arguments)
    try:
        next(work)
        while monotonic() < end:
            next(work)
    except StopIteration as done:
        return json.dumps({"value": done.value})
    except InvalidInput as error:
        return _refusal(error, error.code, error.details)
    except Contradiction as error:
        return _refusal(error, "contradiction", {"axis": error.axis, "index": error.index})
    if len(_paused) == _MOST_PAUSED:
        del _paused[next(iter(_paused))]
    _paused[call, arguments] = work
    return json.dumps({"working": True})


def _work(call: str, arguments: str) -> Work[object]:
    module, _, function = call.partition(".")
    result = getattr(import_module(f"{__name__}.{module}"), function)(**json.loads(arguments))
    return (yield from result) if isinstance(result, GeneratorType) else result


def _refusal(error: ValueError, code: str, details: object) -> str:
    return json.dumps({"error": {"code": code, "message": str(error), "details": details}})
