# shellcheck shell=bash
# What the scripts share: the packages that each job needs, and how to get them and build.

SOURCE_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The scripts that source this file use it.
BUILD=$SOURCE_ROOT/build

# Prints the Debian packages that each named job needs, one a line.
packages_for() {
    local job
    for job in "$@"; do
        sed -n "s/^$job: *//p" "$SOURCE_ROOT/scripts/packages.txt" | tr ' ' '\n'
    done
}

# Succeeds on Debian, Ubuntu and the systems derived from them.
is_debian() {
    grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

# Prints those of the named jobs' packages that are not installed.
missing_packages() {
    local package
    for package in $(packages_for "$@"); do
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

# Installs what the named jobs lack, saying so first. Other systems are only told what is needed.
provide() {
    local missing
    if ! is_debian; then
        echo "This needs the following packages (Debian's names; yours may differ a little):"
        packages_for "$@" | xargs | fold -s -w 78 | sed 's/^/  /'
        return
    fi >&2
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} > 0)); then
        echo "Installing the missing packages with apt-get, as root: ${missing[*]}"
        # One unreachable source fails the update, though the others may hold all that is needed.
        apt_get update || echo "Going on with the package lists at hand."
        apt_get install --no-install-recommends "${missing[@]}"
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
