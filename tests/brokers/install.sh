#!/bin/sh
# Installs those of the named Debian packages that are missing, and leaves their services stopped and disabled.
set -eu

missing=""
for package in "$@"; do
    dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

[ "$(id -u)" -eq 0 ] && sudo="" || sudo="sudo"
services="$missing"
# RabbitMQ brings Erlang's port mapper with it.
case "$missing" in *rabbitmq-server*) command -v epmd >/dev/null || services="$services epmd.socket epmd" ;; esac

# Debian starts a service as it installs it, unless this script forbids that.
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
    trap '$sudo rm -f $policy' EXIT
    trap 'exit 1' INT TERM
    printf '#!/bin/sh\nexit 101\n' | $sudo tee $policy >/dev/null
    $sudo chmod +x $policy
fi

$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

for service in $services; do
    if command -v systemctl >/dev/null; then
        $sudo systemctl disable "$service"
        [ ! -d /run/systemd/system ] || $sudo systemctl stop "$service"
    elif [ -x "/etc/init.d/$service" ]; then
        $sudo update-rc.d "$service" disable
    fi
done
