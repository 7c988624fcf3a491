#!/bin/sh
# Makes sure of what the tests need from the system: installs it as root, or says how to.
# With the argument `other-browsers`, that includes WebKit and Firefox.
set -eu

missing=""
need() { command -v "$1" >/dev/null || missing="$missing $2"; }

[ -n "${CHROMIUM:-}" ] || need chromium chromium
need pdftoppm poppler-utils
need /usr/sbin/nginx nginx-light
need openssl openssl
if command -v dpkg-query >/dev/null; then
  for package in libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q "ok installed" ||
      missing="$missing $package"
  done
fi

if [ "${1:-}" = other-browsers ]; then
  need WebKitWebDriver webkit2gtk-driver
  need xvfb-run xvfb
  need xauth xauth
  need dbus-launch dbus-x11
  need firefox-esr firefox-esr
  # Debian has no geckodriver.
  if ! command -v geckodriver >/dev/null && [ ! -x build/geckodriver/bin/geckodriver ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Put geckodriver on the PATH, or micromamba, which fetches it from conda-forge." >&2
      exit 1
    fi
    micromamba create --yes --quiet --prefix "$PWD/build/geckodriver" -c conda-forge geckodriver
  fi
fi
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq
  # shellcheck disable=SC2086
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
  echo "The tests need more system packages. On Debian, run:" >&2
  echo "  sudo apt-get update && sudo apt-get install$missing" >&2
  exit 1
fi
