# shellcheck shell=bash disable=SC2154
# Sourced by scripts/package: a zip of Tengen.app, which holds the other two programs too.

declare app=$stage/$name/Tengen.app
copy_programs "$app/Contents/MacOS"
copy_licences "$app/Contents/Resources"
cp assets/images/icon.icns "$app/Contents/Resources/"
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
copy_documents "$stage/$name"
# A signature without an identity. macOS calls an application with none at all damaged.
codesign --force --deep --sign - "$app"
ditto -c -k --keepParent "$stage/$name" "$dist/$name.zip"
