"""A real Kubernetes control plane on loopback, and a stand-in for the kubelet that it lacks."""

import asyncio
import base64
import json
import os
import secrets
import shlex
import ssl
import subprocess
from contextlib import ExitStack, asynccontextmanager, suppress

import httpx
import trustme

from tests.harness.waiting import eventually
from tests.system.deploy.programs import attempt, run

NAMESPACE = "akcept"
_CONTROLLERS = "deployment,replicaset,job,serviceaccount,namespace,garbagecollector"


class Cluster:
    def __init__(self, api, env):
        self.api, self.env = api, env

    async def kubectl(self, *arguments, **options):
        return await run("kubectl", *arguments, env=self.env, **options)

    async def get(self, kind, *more):
        return json.loads(await self.kubectl("get", kind, *more, "-o", "json"))

    async def core(self, path, **params):
        reply = await self.api.get(f"/api/v1/namespaces/{NAMESPACE}/{path}", params=params)
        return reply.raise_for_status().json()

    async def pods(self, component):
        return (await self.core("pods", labelSelector=f"app.kubernetes.io/component={component}"))["items"]

    async def report(self, pod, phase):
        reply = await self.api.patch(
            f"/api/v1/namespaces/{NAMESPACE}/pods/{pod['metadata']['name']}/status",
            json={"status": {"phase": phase}},
            headers={"Content-Type": "application/merge-patch+json"},
        )
        reply.raise_for_status()


@asynccontextmanager
async def control_plane(folder):
    """Its ports are the usual ones, so start it in a network namespace of your own."""
    authority, token, url = trustme.CA(), secrets.token_hex(), "https://127.0.0.1:6443"
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    authority.private_key_pem.write_to_path(folder / "accounts.pem")
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    config = {
        "clusters": [{"name": "test", "cluster": {"server": url, "certificate-authority": "ca.pem"}}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [
            {"name": "test", "context": {"cluster": "test", "user": "test", "namespace": NAMESPACE}}
        ],
        "current-context": "test",
    }
    (folder / "kubeconfig").write_text(json.dumps({"apiVersion": "v1", "kind": "Config", **config}))
    (folder / "kubeconfig").chmod(0o600)

    with ExitStack() as stack:

        def start(command):
            name, *arguments = command.split()
            log = stack.enter_context((folder / f"{name}.log").open("wb"))
            process = stack.enter_context(
                subprocess.Popen([name, *arguments], cwd=folder, stdout=log, stderr=log)
            )
            stack.callback(process.kill)
            return process

        start("etcd --data-dir=etcd --unsafe-no-fsync")
        server = start(
            """kube-apiserver --etcd-servers=http://127.0.0.1:2379 --bind-address=127.0.0.1
            --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --authorization-mode=RBAC
            --token-auth-file=tokens --tls-cert-file=server.pem --tls-private-key-file=server.pem
            --service-account-key-file=accounts.pem --service-account-signing-key-file=accounts.pem
            --service-account-issuer=test --service-cluster-ip-range=10.0.0.0/24"""
        )
        trust = ssl.create_default_context(cafile=folder / "ca.pem")
        headers = {"Authorization": f"Bearer {token}"}
        async with httpx.AsyncClient(base_url=url, headers=headers, verify=trust, timeout=60) as api:

            async def ready():
                assert server.poll() is None, (folder / "kube-apiserver.log").read_text()[-3000:]
                with suppress(httpx.TransportError):
                    return (await api.get("/readyz")).is_success

            await eventually(ready, seconds=180)
            start(
                f"""kube-controller-manager --kubeconfig=kubeconfig --secure-port=0 --leader-elect=false
                --controllers={_CONTROLLERS}"""
            )
            yield Cluster(api, {"KUBECONFIG": str(folder / "kubeconfig"), "HOME": str(folder)})


class StandInKubelet:
    """Starts a Pod's container in the image's files, with the user, mounts and environment of its spec.

    It applies no resource limits and no NetworkPolicy, and all Pods share one network.
    """

    def __init__(self, cluster, image, folder):
        self.cluster, self.image, self.folder = cluster, image, folder
        self.migrations = []

    async def helm(self, *arguments):
        """Runs Helm, and meanwhile the Pods of its hook. Their output goes to `migrations`."""
        seen = {pod["metadata"]["uid"] for pod in await self.cluster.pods("migrate")}
        helm = asyncio.create_task(attempt("helm", *arguments, "--timeout=180s", env=self.cluster.env))
        while not (await asyncio.wait([helm], timeout=0.2))[0]:
            for pod in await self.cluster.pods("migrate"):
                if pod["metadata"]["uid"] not in seen:
                    seen.add(pod["metadata"]["uid"])
                    result = await attempt(await self.prepare(pod), *_container(pod)["command"])
                    self.migrations.append(result.stdout + result.stderr)
                    await self.cluster.report(pod, "Failed" if result.returncode else "Succeeded")
        return helm.result()

    @asynccontextmanager
    async def running(self, pod):
        """Gives a client for the Pod's port once its probes pass, and ends it as a kubelet would."""
        enter, container = await self.prepare(pod), _container(pod)
        log = enter.with_name("log")
        with log.open("wb") as file:
            process = await asyncio.create_subprocess_exec(enter, *container["command"], stderr=file)
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        try:
            async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{ports['http']}", timeout=60) as http:

                async def probes_pass():
                    assert process.returncode is None, log.read_text()
                    with suppress(httpx.TransportError):
                        for kind in ("startupProbe", "livenessProbe", "readinessProbe"):
                            probe = container[kind]["httpGet"]
                            url = f"http://127.0.0.1:{ports[probe['port']]}{probe['path']}"
                            if not (await http.get(url)).is_success:
                                return False
                        return True

                await eventually(probes_pass, seconds=180)
                await self.cluster.report(pod, "Running")
                yield http
            await run(enter, *container["lifecycle"]["preStop"]["exec"]["command"])
            process.terminate()
            grace = pod["spec"]["terminationGracePeriodSeconds"]
            assert await asyncio.wait_for(process.wait(), grace) == 0, log.read_text()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    def entrance(self, pod):
        """A program that runs its arguments in the Pod, as `kubectl exec` does."""
        return self.folder / pod["metadata"]["name"] / "enter"

    async def prepare(self, pod):
        container, context, root = _container(pod), pod["spec"]["securityContext"], self.image.root
        await self.refresh_volumes(pod)
        enter = self.entrance(pod)
        steps = [["mount", "--bind", root, root], ["mount", "--rbind", "/dev", root / "dev"]]
        steps += [["mount", "-t", "proc", "proc", root / "proc"]]
        for mount in container["volumeMounts"]:
            assert "subPath" not in mount
            target = root / mount["mountPath"].lstrip("/")
            target.mkdir(parents=True, exist_ok=True)
            mode = "ro" if mount.get("readOnly") else "rw"
            steps += [["mount", "--bind", "-o", mode, enter.with_name(mount["name"]), target]]
        if container["securityContext"]["readOnlyRootFilesystem"]:
            steps += [["mount", "-o", "remount,bind,ro", root]]
        user = [
            f"--userspec={context['runAsUser']}:{context['runAsGroup']}",
            f"--groups={context['fsGroup']}",
        ]
        env = [*self.image.config["Env"], *[await self._variable(each) for each in container["env"]]]
        steps += [["exec", "chroot", *user, root, "env", "-i", "-C", self.image.config["WorkingDir"], *env]]
        script = "\n".join(shlex.join(map(str, step)) for step in steps) + ' "$@"'
        enter.write_text(f'#!/bin/sh\nexec unshare --mount sh -ec {shlex.quote(script)} - "$@"\n')
        enter.chmod(0o700)
        return enter

    async def refresh_volumes(self, pod):
        for volume in pod["spec"]["volumes"]:
            folder = self.entrance(pod).with_name(volume["name"])
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o777 if "emptyDir" in volume else 0o755)
            if source := volume.get("secret"):
                files = await self._secret(source["secretName"])
            elif source := volume.get("configMap"):
                texts = (await self.cluster.core(f"configmaps/{source['name']}"))["data"]
                files = {name: text.encode() for name, text in texts.items()}
            else:
                continue
            for item in source.get("items") or [{"key": key, "path": key} for key in files]:
                fresh = folder / ".fresh"
                fresh.write_bytes(files[item["key"]])
                fresh.chmod(source["defaultMode"])
                os.chown(fresh, 0, pod["spec"]["securityContext"]["fsGroup"])
                fresh.replace(folder / item["path"])

    async def _secret(self, name):
        data = (await self.cluster.core(f"secrets/{name}"))["data"]
        return {key: base64.b64decode(value) for key, value in data.items()}

    async def _variable(self, variable):
        if "value" in variable:
            return f"{variable['name']}={variable['value']}"
        source = variable["valueFrom"]["secretKeyRef"]
        return f"{variable['name']}={(await self._secret(source['name']))[source['key']].decode()}"


def _container(pod):
    (container,) = pod["spec"]["containers"]
    return container
