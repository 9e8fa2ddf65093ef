# shellcheck shell=sh
# Fetches what the tests of other platforms need into the folder that packaging/cross uses.

tools=${CYX_CROSS_TOOLS:-$PWD/target/cross-tools}

if ! command -v micromamba >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This test needs micromamba, on Debian or Ubuntu." >&2
  exit 2
fi

# Usage: unpack_debs FOLDER PACKAGE...
# They are not installed, since qemu's would register itself for the whole machine.
unpack_debs() (
  folder=$tools/$1
  shift
  [ ! -d "$folder" ] || exit 0
  mkdir -p "$folder.part"
  cd "$folder.part" || exit
  apt-get download -qq -o APT::Sandbox::User=root "$@"
  for deb in *.deb; do dpkg-deb --extract "$deb" .; done
  rm ./*.deb
  mv "$folder.part" "$folder"
)

# Usage: install_glibc x86_64|aarch64
# Sets `glibc` to the root of conda-forge's copy of CentOS 7's.
install_glibc() {
  glibc=$tools/glibc-$1/$1-conda-linux-gnu/sysroot
  [ -d "$glibc" ] || micromamba create --yes --quiet --prefix "$tools/glibc-$1" --override-channels --channel conda-forge \
    --no-deps "sysroot_linux-${1#x86_}=2.17"
}
