# shellcheck shell=bash
# Shared by scripts/bench and benches/lint, which run it from the top of the repository.

source scripts/packages.sh

# Puts a Python with the packages given first on the PATH.
use_python() {
    local home=${CARGO_TARGET_DIR:-target}/bench-python
    if [[ ! -x $home/bin/pip ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_missing python3 python3-venv
        python3 -m venv "$home"
    fi
    "$home/bin/pip" install --quiet --disable-pip-version-check "$@"
    PATH=$(cd "$home/bin" && pwd):$PATH
    export PYTHONDONTWRITEBYTECODE=1
}
