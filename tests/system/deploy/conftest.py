import json
import os
import platform
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.system.deploy.programs import ROOT, only_loopback, run


class Image(NamedTuple):
    container: str
    root: Path
    config: dict


@pytest.fixture(scope="session")
def buildah(tmp_path_factory):
    """The environment for a store of our own, which needs no daemon and no overlay mounts."""
    folder = tmp_path_factory.mktemp("containers")
    settings = folder / "storage.conf"
    settings.write_text(
        f'[storage]\ndriver = "vfs"\ngraphroot = "{folder}/graph"\nrunroot = "{folder}/run"\n'
    )
    yield {"CONTAINERS_STORAGE_CONF": str(settings), "BUILDAH_ISOLATION": "chroot"}
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
async def base(buildah):
    """A site's own base: this machine's Debian with conda-forge's Python. The files are kept between runs."""
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    root = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), f"akcept-base-{python}")
    if not root.exists():  # noqa: ASYNC240
        partial, release = root.with_suffix(".partial"), platform.freedesktop_os_release()["VERSION_CODENAME"]
        shutil.rmtree(partial, ignore_errors=True)
        await run(
            "debootstrap",
            "--variant=minbase",
            "--include=ca-certificates",
            release,
            partial,
        )
        shutil.rmtree(partial / "usr/local")
        place = ["--prefix", partial / "usr/local", "--relocate-prefix", "/usr/local", "--always-copy"]
        await run("micromamba", "create", "-y", "-q", *place, "-c", "conda-forge", f"python={python}")
        # That Python brings a linker, which a slim base lacks.
        for linker in list(partial.glob("usr/local/**/bin/*ld")):
            linker.unlink()
        shutil.move(partial, root)
    container = (await run("buildah", "from", "scratch", env=buildah)).strip()
    await run("buildah", "add", container, root, "/", env=buildah)
    await run("buildah", "commit", "--rm", container, "base", env=buildah)
    return "localhost/base"


@pytest.fixture(scope="session")
async def bundle(buildah, base, tmp_path_factory):
    """What `make bundle` wrote, checked and unpacked as the docs say."""
    folder = tmp_path_factory.mktemp("dist")
    await run("make", "bundle", f"ARGS=--base {base} --output {folder}", cwd=ROOT, env=buildah)
    await run("sh", "-ec", "sha256sum --check akcept-*.tar.sha256; tar -xf akcept-*.tar", cwd=folder)
    (unpacked,) = (path for path in folder.iterdir() if path.is_dir())
    yield unpacked
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
async def image(buildah, bundle):
    """The bundle's image, loaded with no network."""
    await run("buildah", "rmi", "--all", env=buildah)
    async with only_loopback():
        container = (await run("buildah", "from", "oci-archive:image.tar", cwd=bundle, env=buildah)).strip()
    config = json.loads(await run("buildah", "inspect", container, env=buildah))["OCIv1"]["config"]
    return Image(container, Path((await run("buildah", "mount", container, env=buildah)).strip()), config)


@pytest.fixture(scope="module")
async def offline(image):
    """From here to the end of the module, the tests have only loopback."""
    async with only_loopback():
        yield
