"""The audit trail reaches a real rsyslog, which parses it as RFC 5424."""

import json
import re

from akcept_security.audit.trail import Audit
from tests.harness.outside import Daemon, private_ca
from tests.harness.server import free_port
from tests.harness.trail import write_entries

CONFIG = """
global(workDirectory="{folder}" DefaultNetstreamDriverCAFile="{ca}"
    DefaultNetstreamDriverCertFile="{cert}" DefaultNetstreamDriverKeyFile="{key}")
module(load="imtcp")
template(name="parsed" type="string"
    string="%protocol-version% %syslogfacility% %app-name% %msgid% %msg%\\n")
template(name="raw" type="string" string="%rawmsg%\\n")
ruleset(name="plain") {{ action(type="omfile" file="{folder}/plain.log" template="parsed") }}
ruleset(name="secure") {{ action(type="omfile" file="{folder}/secure.log" template="parsed") }}
ruleset(name="lines") {{ action(type="omfile" file="{folder}/lines.log" template="raw") }}
input(type="imtcp" address="127.0.0.1" port="{plain}" ruleset="plain")
input(type="imtcp" address="127.0.0.1" port="{lines}" ruleset="lines")
input(type="imtcp" address="127.0.0.1" port="{secure}" ruleset="secure"
    StreamDriver.Name="ossl" StreamDriver.Mode="1" StreamDriver.AuthMode="x509/certvalid")
"""
CEF = re.compile(r"^1 13 akcept audit CEF:0\|Akcept\|Akcept\|1\|.* cn1=(\d+) .*\}$", re.MULTILINE)


def metric(text, name, destination):
    found = re.search(rf'^{name}{{destination="{destination}"}} (\S+)', text, re.MULTILINE)
    return float(found[1]) if found else None


async def test_every_entry_arrives_through_outages_and_its_head_exposes_a_cut_tail(
    new_server, tmp_path, eventually
):
    ports, files = {name: free_port() for name in ("plain", "secure", "lines")}, private_ca(tmp_path)
    (tmp_path / "rsyslog.conf").write_text(CONFIG.format(folder=tmp_path, **ports, **files._asdict()))
    rsyslog = Daemon(
        tmp_path, ports["secure"], "rsyslogd", "-n", "-f", tmp_path / "rsyslog.conf", "-i", "NONE"
    )
    secure = {"url": f"tls://127.0.0.1:{ports['secure']}", "framing": "octet_counting"}
    siem = {
        "plain": {"url": f"tcp://127.0.0.1:{ports['plain']}"},
        "lines": {"url": f"tcp://127.0.0.1:{ports['lines']}", "format": "jsonl"},
        "secure": {**secure, "tls": {"ca_file": files.ca, "cert_file": files.cert, "key_file": files.key}},
        "anonymous": {**secure, "tls": {"ca_file": files.ca}},
    }

    def received(name):
        file = tmp_path / f"{name}.log"
        text = file.read_text().rpartition("\n")[0] if file.exists() else ""
        if name == "lines":
            return [json.loads(line)["position"] for line in text.splitlines()]
        return [int(position) for position in CEF.findall(text)]

    async with rsyslog, new_server({"audit": {"siem": siem}}) as server:
        audit = Audit(server.database, server.keys)

        async def write(count):
            await write_entries(server.database, audit, count, facts={"tool": "банк.платёж"})
            return list(range(1, (await audit.chain.head()).position + 1))

        async def at_least(name, destination, value):
            return (metric(await server.metrics(), name, destination) or 0) >= value

        async def caught_up():
            text = await server.metrics()
            return all(metric(text, "akcept_siem_lag_entries", name) == 0 for name in ports)

        async with server.replica():
            everything = await write(1200)
            await eventually(lambda: all(sorted(received(name)) == everything for name in ports))
            await eventually(caught_up)

        await rsyslog.kill()
        everything = await write(7)
        await eventually(lambda: at_least("akcept_siem_lag_entries", "secure", 7))
        await eventually(lambda: at_least("akcept_siem_lag_seconds", "secure", 0.01))
        await server.restart()
        await rsyslog.start()
        await eventually(lambda: all(set(received(name)) >= set(everything) for name in ports))
        # With TLS 1.3 a client learns only after writing that its certificate was missing.
        await eventually(lambda: at_least("akcept_siem_failures_total", "anonymous", 2))
        assert await at_least("akcept_siem_lag_entries", "anonymous", len(everything))
        assert "банк.платёж" in (tmp_path / "secure.log").read_text()

        await server.stop()
        verify = ("audit", "verify", "--head", tmp_path / "secure.log")
        assert (await server.cli(*verify)).returncode == 0
        await server.database.execute("TRUNCATE audit_entries, audit_head")
        emptied = await server.cli(*verify)
        assert emptied.returncode == 1
        assert "Position 1: the tail was cut" in emptied.stdout
