#!/bin/sh
# Installs a released cyx for one user. Nothing runs before the last line, so a download that is cut short does nothing.
set -eu

usage() {
  cat <<'END'
Usage: install.sh [--from LOCATION] [--version VERSION] [--dir FOLDER]

  --from LOCATION    The address of the folder that holds SHA256SUMS and the release's files [$CYX_RELEASE_URL]
  --version VERSION  The version to install [the one that is listed there]
  --dir FOLDER       Where the binary goes [~/.local/bin]
END
}

fail() {
  printf 'install.sh: %s\n' "$*" >&2
  exit 1
}

read_options() {
  location=${CYX_RELEASE_URL-} version='' dir=''
  while [ $# != 0 ]; do
    option=${1%%=*}
    case $1 in
      -h | --help) usage && exit ;;
      --from=* | --version=* | --dir=*) value=${1#*=} ;;
      --from | --version | --dir) value=${2-} && [ $# -gt 1 ] && shift ;;
      *) fail "there is no option $1; see --help" ;;
    esac
    [ -n "$value" ] || fail "$option needs a value; see --help"
    shift
    case $option in
      --from) location=$value ;;
      --version) version=${value#v} ;;
      --dir) dir=$value ;;
    esac
  done
  location=${location%/}
  case $location in
    '') fail "give the release location with --from LOCATION, or in CYX_RELEASE_URL" ;;
    https://*) protocols='=https' ;;
    http://*@*) fail "the location must begin with https://, and $location does not" ;;
    http://127.0.0.1[:/]* | http://localhost[:/]*) protocols='=http,https' ;;
    *) fail "the location must begin with https://, and $location does not" ;;
  esac
  # shellcheck disable=SC2088 # The shell leaves the tilde of --dir=~/bin as it is.
  case ${dir:=$HOME/.local/bin} in
    /*) ;;
    '~/'*) dir=$HOME/${dir#*/} ;;
    *) dir=$PWD/$dir ;;
  esac
  dir=${dir%/}
}

find_platform() {
  case $(uname -sm) in
    'Linux x86_64') platform=x86_64-linux ;;
    'Linux aarch64') platform=aarch64-linux ;;
    'Darwin x86_64') platform=x86_64-macos ;;
    'Darwin arm64') platform=aarch64-macos ;;
    *) fail "there are no releases for $(uname -sm); build cyx with cargo" ;;
  esac
  # The usual Linux build needs glibc at its usual path, which Alpine and NixOS lack. The static one runs anywhere.
  case $platform in
    *-linux) getconf GNU_LIBC_VERSION >/dev/null 2>&1 && [ ! -e /etc/NIXOS ] || platform=$platform-musl ;;
  esac
}

# Usage: download NAME FILE
download() {
  command -v curl >/dev/null || fail "curl is missing; install it first"
  curl --fail --silent --show-error --location --globoff --proto "$protocols" \
    --connect-timeout 30 --speed-limit 1 --speed-time 60 --output "$2" "$location/$1" ||
    fail "cannot get $1 from $location; check the location. Nothing was installed."
}

# Sets `version` and `checksum` from the list.
choose_release() {
  download SHA256SUMS "$work/sums"
  # Only printable ASCII is kept, which drops the CR and the BOM of a list saved on Windows.
  LC_ALL=C tr -cd '\n -~' <"$work/sums" |
    sed -n "s/^\([0-9a-fA-F]\{64\}\) [ *]cyx-\([0-9][0-9A-Za-z.+-]*\)-$platform\.tar\.gz *\$/\2 \1/p" >"$work/releases"
  listed=$(cut -d ' ' -f 1 "$work/releases" | sort -u | paste -s -d ' ' -)
  case ${version:=$listed} in
    '') fail "$location/SHA256SUMS lists no cyx for $platform; check the location, or build cyx with cargo" ;;
    *' '*) fail "$location lists several versions ($listed); choose one with --version" ;;
  esac
  checksum=$(version=$version awk '$1 "" == ENVIRON["version"] { print tolower($2); exit }' "$work/releases")
  [ -n "$checksum" ] ||
    fail "$location has no cyx $version for $platform (it lists ${listed:-none}); give that release's own location"
}

sha256() {
  case $platform in
    *-macos) shasum -a 256 ;;
    *) sha256sum ;;
  esac | cut -d ' ' -f 1
}

main() {
  read_options "$@"
  find_platform
  [ ! -d "$dir/cyx" ] || fail "$dir/cyx is a folder; move it, or choose another place with --dir"
  # Beside the binary's place, because a rename is atomic only within one file system.
  work=$(mkdir -p "$dir" && mktemp -d "$dir/.cyx.XXXXXX") || fail "cannot write to $dir; choose a folder with --dir"
  trap 'rm -rf "$work"' EXIT
  trap 'exit 1' HUP INT TERM

  choose_release
  name=cyx-$version-$platform
  download "$name.tar.gz" "$work/archive"
  [ "$(sha256 <"$work/archive")" = "$checksum" ] ||
    fail "$name.tar.gz does not have the checksum that SHA256SUMS lists; try again. Nothing was installed."
  tar -xzOf "$work/archive" "$name/cyx" >"$work/cyx" || fail "cannot unpack $name.tar.gz. Nothing was installed."
  chmod 755 "$work/cyx"
  # The file that it replaces may be a login shell.
  [ "$("$work/cyx" --version </dev/null)" = "cyx $version" ] ||
    fail "the binary does not run here as cyx $version; build cyx with cargo. Nothing was installed."
  mv -f "$work/cyx" "$dir/cyx"

  printf 'Installed cyx %s as %s\n' "$version" "$dir/cyx"
  "$dir/cyx" config set release_url "$location" >/dev/null ||
    fail "cyx is installed, but the location was not saved. Mend the above, then: cyx config set release_url $location"
  case :$PATH: in
    *:"$dir":*) ;;
    *) printf 'Add %s to your PATH.\n' "$dir" ;;
  esac
  echo "Try it with 'cyx shell', and keep it with 'cyx setup'."
}

main "$@"
