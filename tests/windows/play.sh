#!/usr/bin/env bash
# Uses the Windows packages in dist/ as a player would, under Wine. scripts/test-windows gives it a prefix and a display.
set -euo pipefail

declare folder version
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
folder=$(mktemp -d)
trap 'wineserver --kill; rm -rf "$folder"' EXIT
# Players' folders have spaces and other scripts in their names.
declare home="$folder/天元 data"
declare programs=$folder/tengen-$version-x86_64-pc-windows-gnu
export TENGEN_HOME="Z:${home//\//\\}"
# Wine's Direct3D 12 cannot compile the shaders.
export WGPU_BACKEND=vulkan

fail() {
  echo "FAILED: $1" >&2
  cat "$home/tengen.log" >&2 || true
  exit 1
}

# wait_for WHAT COMMAND...
wait_for() {
  local -i deadline=$((SECONDS + 120))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "gave up waiting for $1"
    sleep 0.5
  done
  echo "ok: $1"
}

# has_stones FILE COUNT
has_stones() {
  wine "$programs/tengen-cli.exe" show --json "$TENGEN_HOME\\$1" | grep -q "\"nodes\":$2,"
}

is_over() {
  ! kill -0 "$1"
}

# a_box_says WORDS STATUS [ARGUMENT...]: started as by a double click, the game shows a message box and ends.
a_box_says() {
  WINEDEBUG=-all,+msgbox wine "$folder/double_click.exe" "Z:$programs/tengen.exe" "${@:3}" 2>"$folder/boxes" &
  local -i game=$! status=0
  wait_for "a box that says \"$1\"" grep --fixed-strings -- "$1" "$folder/boxes"
  wait_for "it to close" presses_enter_until_over "$game"
  wait "$game" || status=$?
  ((status == $2)) || fail "the game ended with status $status"
}

presses_enter_until_over() {
  xdotool key Return
  is_over "$1"
}

only_system_libraries_are_needed() {
  local library
  for library in $(x86_64-w64-mingw32-objdump -p "$programs"/*.exe | sed -n 's/.*DLL Name: //p' | sort -u); do
    [[ ! ${library,,} =~ ^(lib|vcruntime|msvcp) ]] || fail "a clean Windows has no $library"
  done
  echo "ok: only Windows' own libraries"
}

the_gomocup_engine_moves() {
  printf 'START 20\r\nINFO timeout_turn 100\r\nBEGIN\r\n' >"$folder/commands"
  (cat "$folder/commands" && sleep 10) | wine "$folder/pbrain-tengen64.exe" >"$folder/replies" &
  wait_for "the engine's move" grep -Eq '^[0-9]+,[0-9]+' "$folder/replies"
}

a_move_is_played_and_a_slot_is_saved() {
  wine "$programs/tengen.exe" --black human --white level3 --lang en &
  local -i game=$!
  wait_for "an empty board" has_stones autosave.ron 0
  sleep 10
  xdotool mousemove 400 400 sleep 1 click 1
  wait_for "a click, and the computer's answer" has_stones autosave.ron 2
  xdotool key --delay 500 ctrl+s 3
  wait_for "the slot" has_stones 'slots\3.ron' 2
  wait_for "its thumbnail" test -s "$home/slots/3.png"
  xdotool key alt+F4
  wait_for "the window to close" is_over "$game"
  wait "$game" || fail "the game ended with status $?"
}

unzip -q "dist/${programs##*/}.zip" -d "$folder"
unzip -q "dist/pbrain-tengen-$version-gomocup.zip" -d "$folder"
x86_64-w64-mingw32-gcc -mwindows -municode -o "$folder/double_click.exe" tests/windows/double_click.c
openbox >/dev/null 2>&1 &

only_system_libraries_are_needed
the_gomocup_engine_moves
a_box_says "Usage: tengen" 0 --help
a_box_says "invalid value '99'" 2 --size 99
WGPU_BACKEND=metal a_box_says "cannot draw its window" 1
a_move_is_played_and_a_slot_is_saved
