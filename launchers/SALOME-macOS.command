#!/bin/sh
# Double-click to start SALOMÉ on macOS.

stay_open() {
  printf '\nYa puedes cerrar con Enter. / Press Return to close. ' >&2
  read -r _
  exit "$1"
}

is_recent_python() {
  path=$(command -v "$1") || return 1
  # Apple's python3 is too old, and merely running it offers to install the developer tools.
  if [ "$path" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ]; then return 1; fi
  "$path" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null
}

case $0 in
  */*) here=${0%/*} ;;
  *) here=. ;;
esac

for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python3.10; do
  if is_recent_python "$python"; then
    "$python" "$here/../run.py" "$@" || stay_open $?
    exit 0
  fi
done

echo 'SALOMÉ necesita Python 3.10 o posterior. Instálalo y vuelve a abrir este archivo.
SALOMÉ needs Python 3.10 or later. Install it, then open this file again.

    https://www.python.org/downloads/' >&2
stay_open 1
