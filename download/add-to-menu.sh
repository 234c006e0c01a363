#!/bin/sh
# Adds the game to this user's applications menu. Run it again after moving this folder.
# 把游戏加到当前用户的应用菜单里。移动这个文件夹之后请重新运行。
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# In an Exec line, these signs would be more than text.
program=$(printf '%s' "$here/hanoi" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/hanoi.desktop"
  printf 'Exec="%s"\nIcon=%s/hanoi.svg\n' "$program" "$here"
} > "$menu/hanoi.desktop"
echo "$menu/hanoi.desktop"
