#!/bin/sh
# Installs Akcept from the wheels beside this file into a new virtual environment. It uses no network.
set -eu

if [ $# -ne 1 ]; then
    echo "Usage: [PYTHON=/path/to/python3] sh install.sh DIR" >&2
    exit 2
fi
bundle=$(dirname "$0")
python=${PYTHON:-python3}

wanted=$(cat "$bundle/wheels/python")
found=$("$python" -c 'import platform, sys; print("%d.%d" % sys.version_info[:2], platform.machine())')
if [ "$found" != "$wanted" ]; then
    echo "These wheels are for Python $wanted, and $python is $found." \
        "Set PYTHON, or for an image choose another BASE." >&2
    exit 1
fi
if [ -n "$(ls -A "$1" 2>/dev/null)" ]; then
    echo "$1 is not empty. Install each version into a folder of its own." >&2
    exit 1
fi

"$python" -m venv "$1"
# The list is complete. --no-deps keeps out the fallback PostgreSQL, which Akcept's own wheel asks for.
PIP_CONFIG_FILE=/dev/null "$1/bin/python" -I -m pip --isolated install --quiet --disable-pip-version-check \
    --no-cache-dir --no-index --no-deps --require-hashes \
    --find-links "$bundle/wheels" --requirement "$bundle/wheels/requirements.txt"
echo "Installed. The command is $1/bin/akcept."
