import json
import signal

import psutil

from tests.harness.demo import buy_shares, running_demo
from tests.harness.markers import new_marker
from tests.harness.server import AKCEPT, akcept, environment_with


async def test_the_demo_carries_on_after_a_crash_and_leaves_nothing_running(tmp_path, sandbox):
    folder = tmp_path / "demo"
    command = [*AKCEPT, "demo", "--port", "0", "--data-dir", folder]
    env = environment_with({"AKCEPT_LISTEN": "192.0.2.1:80"})

    async with running_demo(command, tmp_path / "first.log", env=env) as demo:
        assert "no language model" in demo.printed
        assert "does not use your settings for: listen" in demo.printed
        listening = [c for c in psutil.Process(demo.process.pid).net_connections() if c.status == "LISTEN"]
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        await buy_shares(demo)
        employee = await demo.sign_in("employee")
        payment = (
            await employee.say(await employee.new_thread(), "Переведи 5000 рублей ООО Ромашка")
        ).operation
        await employee.approve(payment, code=employee.totp.now())
        await demo.end(signal.SIGKILL)
    postgres = psutil.Process(int((folder / "data/postgres/postmaster.pid").read_text().split()[0]))

    # This time with a model of the user's own.
    env = environment_with({"AKCEPT_MODEL": json.dumps(sandbox.model.settings())})
    async with running_demo(command, tmp_path / "second.log", env=env) as demo:
        assert f"GigaChat-2-Max at {sandbox.model.url}" in demo.printed
        employee, operator = await demo.sign_in("employee"), await demo.sign_in("operator")
        await operator.approve(payment, code=operator.totp.now())
        await employee.until(payment, "succeeded")
        marker = new_marker()
        portfolio = await employee.say(await employee.new_thread(), f"{marker}\n/call broker_get_portfolio")
        assert "SBER" in portfolio.answer
        assert await sandbox.model.requests(marker)
        assert await demo.end() == 0
    assert not postgres.is_running() or postgres.status() == psutil.STATUS_ZOMBIE


async def test_the_demo_keeps_out_of_a_real_installation(tmp_path):
    (tmp_path / "akcept.yaml").write_text("listen: 127.0.0.1:1\n")
    refused = await akcept("demo", "--port", 0, "--data-dir", tmp_path)
    assert refused.returncode == 1
    assert "not the demo's" in refused.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["akcept.yaml"]
