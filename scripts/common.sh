# shellcheck shell=bash
# What the scripts share: the packages that each job needs, and how to get them and build.
# macOS has bash 3.2, so nothing newer is used here, nor in `play` and `test`.

SOURCE_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=$SOURCE_ROOT/build
WINDOWS_BUILD=$BUILD-windows
WEB_BUILD=$BUILD-web
EMSCRIPTEN=$BUILD-emscripten

# Prints the packages that the named jobs need on a system, one a line: packages_for SYSTEM JOB...
packages_for() {
    local system=$1 job
    shift
    for job in "$@"; do
        sed -n "s/^$system $job: *//p" "$SOURCE_ROOT/scripts/packages.txt" | tr ' ' '\n'
    done
}

# Succeeds on a Linux distribution that has a name, or is derived from one that has.
is_like() {
    grep -Eqs "^ID(_LIKE)?=.*($1)" /etc/os-release
}

# Prints those of the named jobs' packages that are not installed.
missing_packages() {
    local package
    for package in $(packages_for debian "$@"); do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            echo "$package"
        fi
    done
}

# Runs apt-get as root, asking no questions.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get --yes --quiet "$@")
    if ((EUID != 0)); then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}"
}

# Says what the named jobs need on a system, and with which command: advise SYSTEM COMMAND JOB...
advise() {
    local system=$1 installer=$2
    shift 2
    echo "If something is missing, these packages have it:"
    echo "  $installer $(packages_for "$system" "$@" | xargs)"
}

# Installs what the named jobs lack with apt-get, saying so first.
install_missing() {
    local missing
    missing=$(missing_packages "$@" | xargs)
    if [[ -n $missing ]]; then
        echo "Installing the missing packages with apt-get, as root: $missing"
        # One unreachable source fails the update, though the others may hold all that is needed.
        apt_get update || echo "Going on with the package lists at hand."
        # shellcheck disable=SC2086 # It is a list of words.
        apt_get install --no-install-recommends $missing
    fi
}

# Shows the compiler where Homebrew keeps gettext, which pkg-config does not know.
use_homebrew() {
    local prefix
    if prefix=$(brew --prefix 2>/dev/null); then
        export CPATH=$prefix/include${CPATH:+:$CPATH}
        export LIBRARY_PATH=$prefix/lib${LIBRARY_PATH:+:$LIBRARY_PATH}
    fi
}

# Installs what the named jobs lack on Debian and Ubuntu. Other systems are told what is needed.
provide() {
    if [[ $(uname) == Darwin ]]; then
        advise homebrew "brew install" "$@"
        use_homebrew
    elif is_like 'debian|ubuntu'; then
        install_missing "$@"
    elif is_like fedora; then
        advise fedora "sudo dnf install" "$@"
    elif is_like arch; then
        advise arch "sudo pacman -S --needed" "$@"
    else
        advise debian "(Debian's names; yours may differ a little)" "$@"
    fi >&2
}

# Sets up a build folder, or gives an existing one the options that follow its name.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$SOURCE_ROOT" "$@"
    elif (($# > 0)); then
        meson configure "$folder" "$@"
    fi
}

# Unpacks the libraries, and sets up the folder for the Windows build.
configure_windows() {
    "$SOURCE_ROOT/scripts/libraries" || return
    if [[ ! -f $WINDOWS_BUILD/build.ninja ]]; then
        configure "$WINDOWS_BUILD" --cross-file "$SOURCE_ROOT/scripts/windows.ini"
    fi
}

# Installs a package from conda-forge into a folder of its own: conda_install FOLDER PACKAGE
conda_install() {
    timeout 900 micromamba create --yes --quiet --root-prefix "$1-cache" --prefix "$1" \
        --channel conda-forge "$2" || rm -rf "$1"
    rm -rf "$1-cache"
    [[ -d $1 ]]
}

# Installs Emscripten beside the build folders. Its own Binaryen is too old for it to optimise with.
install_emscripten() {
    echo "Installing Emscripten with micromamba, in $EMSCRIPTEN. It takes 2 GB."
    [[ -d $EMSCRIPTEN/compiler ]] || conda_install "$EMSCRIPTEN/compiler" emscripten=4.0.9 || return
    conda_install "$EMSCRIPTEN/binaryen" binaryen=121
}

# Puts emcc on the path: the one that is there, or one that is installed now. Else says what to get.
provide_emscripten() {
    if ! command -v emcc >/dev/null; then
        if [[ ! -d $EMSCRIPTEN/binaryen ]] && command -v micromamba >/dev/null; then
            install_emscripten >&2 || true
        fi
        if [[ -d $EMSCRIPTEN/binaryen ]]; then
            # It goes last, because it brings a Python, a Node.js and a clang of its own.
            export PATH=$PATH:$EMSCRIPTEN/compiler/bin EM_BINARYEN_ROOT=$EMSCRIPTEN/binaryen
        fi
    fi
    # In a pipe grep would stop reading at the match, and emcc would then fail to write the rest.
    if ! grep -Eq '^emcc .* ([4-9]|[1-9][0-9])\.[0-9]+\.' <<<"$(emcc --version 2>/dev/null)"; then
        echo "The page needs Emscripten 4 or later. Put its emcc on the path, as emsdk does, or" >&2
        echo "install micromamba and leave no other emcc there: this script then installs one." >&2
        return 1
    fi
}

# Unpacks the libraries that the page needs, and sets up the folder for its build.
configure_web() {
    provide_emscripten &&
        "$SOURCE_ROOT/scripts/libraries" cjson qrcodegen sqlite utf8proc || return
    if [[ ! -f $WEB_BUILD/build.ninja ]]; then
        configure "$WEB_BUILD" --cross-file "$SOURCE_ROOT/scripts/web.ini"
    fi
}

# Installs the tools that check and drive the page, unless those that are pinned are there.
provide_node_modules() {
    if [[ ! $SOURCE_ROOT/node_modules/.package-lock.json -nt $SOURCE_ROOT/package-lock.json ]]; then
        npm ci --prefix "$SOURCE_ROOT" --ignore-scripts --no-audit --no-fund
    fi
}
