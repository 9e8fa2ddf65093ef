#!/bin/sh
# The half of `run` that is inside the namespaces: makes the machine disposable, and starts the tests.
set -eu
umask 022
if [ $$ != 1 ]; then
  echo "This would change the real machine. Use tests/packages/run." >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/../.." && pwd)
packages='dpkg-dev openssh-server openssh-client rsync curl zsh fish python3 iproute2'

mount -t tmpfs tmpfs /dev/shm
for folder in etc usr var bin sbin lib; do
  [ ! -L "/$folder" ] || continue
  layer=/dev/shm/layers/$folder
  mkdir -p "$layer/upper" "$layer/work"
  mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$layer/upper,workdir=$layer/work" "/$folder"
done

# What the tests need is copied first, since the checkout may be in a folder that is hidden below.
install -d -m 1777 /dev/shm/tmp
mkdir /dev/shm/tmp/source
install -m 755 "$CYX" /dev/shm/tmp/source/cyx
(cd "$root" && cp -R Cargo.toml LICENSE install.sh completions man packaging tests/packages /dev/shm/tmp/source)
chmod -R a+rX /dev/shm/tmp/source
mount --bind /dev/shm/tmp /tmp
cd /tmp/source

# The only use of the network. Nothing is unpacked until it is gone.
apt-get update -qq
# shellcheck disable=SC2086 # One word for each package.
apt-get install -y -qq --no-install-recommends --no-upgrade --download-only $packages >/dev/null

for folder in /run /home /root; do mount -t tmpfs -o mode=755 tmpfs "$folder"; done
# No package may start its service.
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod 755 /usr/sbin/policy-rc.d
# Container images tell dpkg to skip man pages.
echo 'path-include=/usr/share/man/man1/cyx*' >/etc/dpkg/dpkg.cfg.d/zz-cyx

# shellcheck disable=SC2016 # The inner shell expands these.
env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive PACKAGES="$packages" \
  unshare --net sh -euc '
    apt-get install -y -qq --no-install-recommends --no-upgrade $PACKAGES >apt.log 2>&1 || { cat apt.log; exit 1; }
    ip link set lo up
    CYX=$PWD/cyx packaging/build
    cd packages
    exec python3 -B -m unittest -v "$@"' sh "$@"
