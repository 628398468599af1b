# shellcheck shell=bash disable=SC2154
# Sourced by scripts/package: a zip of the game, and one of the engine as Gomocup and Piskvork take it.

install_packages zip

# zip_up ARCHIVE FOLDER: all that is in the folder.
zip_up() (
  rm -f "$1"
  cd "$2" || exit
  if command -v zip >/dev/null; then
    zip -qr "$1" -- *
  else
    # Windows' own tar writes zip files, and Git's does not.
    "$SYSTEMROOT/System32/tar.exe" -acf "$1" -- *
  fi
)

copy_programs "$stage/game/$name" .exe
copy_documents "$stage/game/$name"
zip_up "$dist/$name.zip" "$stage/game"

# A manager takes the program whose name starts with pbrain-, and knows a 64-bit one by the 64 in its name.
copy_licences "$stage/engine"
cp "$built/pbrain-tengen.exe" "$stage/engine/pbrain-tengen64.exe"
zip_up "$dist/pbrain-tengen-$version-gomocup.zip" "$stage/engine"
