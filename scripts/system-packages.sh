#!/bin/sh
# Makes sure of what the tests need from the system: installs it as root, or says how to.
set -eu

missing=""
command -v chromium >/dev/null || [ -n "${CHROMIUM:-}" ] || missing="$missing chromium"
command -v pdftoppm >/dev/null || missing="$missing poppler-utils"
if command -v dpkg-query >/dev/null; then
  for package in libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q "ok installed" ||
      missing="$missing $package"
  done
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
