#!/usr/bin/env bash
# Runs a Windows Python on this checkout, under Wine. Needs wine64 and micromamba.
#
#   scripts/wine.sh test [PYTEST'S FLAGS]    the whole suite
#   scripts/wine.sh build                    the Windows download, into dist/
#   scripts/wine.sh hanoi [ARGUMENTS]        the game; a window needs DISPLAY and a window manager
#   scripts/wine.sh exec PROGRAM ...         anything else, such as the built game
#
# The first call sets all up in build/wine, or in HANOI_WINE. Remove that folder to begin anew.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
home=${HANOI_WINE:-$checkout/build/wine}
windows_python=$home/python
wine=$(command -v wine64 || echo /usr/lib/wine/wine64)

export WINEPREFIX=$home/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree=d;mshtml=d;winemenubuilder.exe=d' # No installers, no menu entries.
export WINEPATH="Z:$windows_python;Z:$windows_python/Library/bin"

# Python under Wine fails on a stream that is a terminal or a file, so all three are pipes.
under_wine() {
  : | "$wine" "$@" 2>&1 | cat
}

set_up() {
  micromamba create --quiet --yes --root-prefix "$home/cache" --prefix "$windows_python" \
    --platform win-64 --channel conda-forge python=3.11
  # The packages are unpacked from here. Those that only Windows needs are not seen, so are named.
  python3 -m pip install --quiet --target "$windows_python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: \
    "${checkout}[test,download]" colorama pefile pywin32-ctypes
  rm -r "$windows_python"/Lib/site-packages/hanoi*
  echo "Z:$checkout/src" > "$windows_python/Lib/site-packages/checkout.pth"
  rm -rf "${windows_python:?}/lib" # Windows would take it for Lib.
  under_wine wineboot --init
  touch "$home/ready"
}

[ -e "$home/ready" ] || set_up
action=${1:-}
shift || true
case $action in
  test) cd "$checkout" && under_wine python -m pytest -p no:cacheprovider "$@" ;;
  build) under_wine python "$checkout/download/build.py" ;;
  hanoi) under_wine python -m hanoi "$@" ;;
  exec) under_wine "$@" ;;
  *) sed -n '2,9s/^# \?//p' "$0" >&2 && exit 2 ;;
esac
