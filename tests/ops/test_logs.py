import json
import subprocess
import sys

from tests.harness.markers import find_markers, new_marker

# Every way in which a Python process can come to print a message.
PROGRAM = """
import asyncio, dataclasses, logging, sys, threading, warnings
import structlog
from akcept_ops.logs import LogSettings, configure_logging

configure_logging(LogSettings(level="debug"))
secret, log = sys.argv[1], structlog.get_logger()

def fail():
    try:
        raise KeyError(secret)
    except KeyError as error:
        error.add_note(secret)
        raise ExceptionGroup(secret, [ValueError(secret)]) from error

class Doomed:
    __del__ = lambda self: fail()

async def forgotten():
    async def task():
        fail()
    asyncio.get_running_loop().create_task(task(), name=secret)
    await asyncio.sleep(0)

try:
    fail()
except Exception as error:
    log.exception("ours", error=error, row=dataclasses.make_dataclass("Row", ["text"])(secret))
    logging.getLogger("library").exception(f"{secret} %s", secret, extra={"value": secret})
logging.getLogger("library").info(secret)
warnings.warn(secret)
Doomed()
thread = threading.Thread(target=fail, name=secret)
thread.start()
thread.join()
asyncio.run(forgotten())
fail()
"""


def test_no_message_of_an_exception_or_a_library_reaches_the_log():
    marker = new_marker()
    ended = subprocess.run([sys.executable, "-c", PROGRAM, marker], capture_output=True, text=True)
    assert marker not in ended.stdout + ended.stderr
    lines = [json.loads(line) for line in ended.stderr.splitlines()]
    assert [line.get("logger", line["event"]) for line in lines] == [
        "ours",
        "library",
        "python_warning",
        "cleanup_failed",
        "thread_failed",
        "asyncio",
        "crashed",
    ]
    assert [cause["type"] for cause in lines[0]["exception"]] == ["ExceptionGroup", "ValueError", "KeyError"]
    assert lines[0]["exception"][0]["frames"][-1].endswith(" fail")
    assert (lines[2]["category"], lines[2]["source"].partition(":")[0]) == ("UserWarning", "<string>")
    assert ended.returncode == 1


async def test_the_scan_finds_a_marker_in_every_form(postgres, database):
    markers = [f"Тайна{new_marker()}" for _ in range(5)]
    await database.execute("CREATE TABLE leaks (text text, bytes bytea)")
    await database.execute("INSERT INTO leaks VALUES (%s, %s)", (markers[0], b"\\0" + markers[1].encode()))
    for shift, marker in enumerate(markers[2:]):
        await database.execute(
            "INSERT INTO leaks (bytes) VALUES (encode(%s, 'base64')::bytea)",
            (b"x" * shift + marker.encode(),),
        )
    assert len(await postgres.scan_for([*markers, new_marker()], database.direct_url)) == 5
    assert find_markers(markers[:1], {"log": json.dumps(markers[0])})
