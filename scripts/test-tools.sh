# shellcheck shell=bash
# Installs the pinned linters and test tools, and puts them on PATH. Needs common.sh.

ACTIONLINT_VERSION=1.7.12

need_python_tools() {
    # mypy needs the art scripts' own libraries to check their use.
    local venv=$CACHE/python linters=$ROOT/scripts/lint-requirements.txt art=$ROOT/art/requirements.txt
    if ! cat "$linters" "$art" | cmp -s - "$venv/installed" || ! "$venv/bin/python" -c "" 2>/dev/null; then
        say "Installing the Python linters"
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$linters" -r "$art"
        cat "$linters" "$art" >"$venv/installed"
    fi
    export PATH=$venv/bin:$PATH
}

need_node_tools() {
    local modules=$ROOT/node_modules pins=$ROOT/package-lock.json
    need_node
    if ! cmp -s "$pins" "$modules/.installed"; then
        say "Installing the JavaScript libraries, linters and browser driver"
        # If the folder is a link, npm would empty what it points to.
        rm -rf "$modules"
        npm ci --prefix "$ROOT" --no-audit --no-fund
        cp "$pins" "$modules/.installed"
    fi
    export PATH=$modules/.bin:$PATH
}

# Puts actionlint on PATH, and installs it with micromamba or Go if needed. Returns 1 if neither is
# there: few distributions package it.
find_actionlint() {
    local prefix=$CACHE/actionlint-$ACTIONLINT_VERSION
    export PATH=$prefix/bin:$PATH
    have actionlint && return
    if have micromamba; then
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "actionlint=$ACTIONLINT_VERSION"
    elif have go; then
        GOBIN=$prefix/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
    else
        return 1
    fi || die "Could not install actionlint."
}
