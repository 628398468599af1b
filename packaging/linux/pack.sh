# shellcheck shell=bash disable=SC2154
# Sourced by scripts/package: an archive, and on Debian and Ubuntu a .deb.

declare root=$stage/$name
copy_programs "$root/bin"
copy_documents "$root/share/doc/tengen"
install -Dm644 packaging/linux/tengen.desktop "$root/share/applications/tengen.desktop"
install -Dm644 packaging/linux/tengen.xml "$root/share/mime/packages/tengen.xml"
install -Dm644 assets/images/icon.png "$root/share/icons/hicolor/256x256/apps/tengen.png"
tar --owner=0 --group=0 -czf "$dist/$name.tar.gz" -C "$stage" "$name"

if command -v dpkg-deb >/dev/null; then
  declare architecture glibc
  architecture=$(dpkg --print-architecture)
  glibc=$(objdump -p "$root"/bin/* | sed -n 's/.*GLIBC_\([0-9][0-9.]*\).*/\1/p' | sort -V | tail -n 1)
  echo "The programs need glibc $glibc."
  mkdir -p "$stage/deb/DEBIAN"
  mv "$root" "$stage/deb/usr"
  cp LICENSE-MIT "$stage/deb/usr/share/doc/tengen/copyright"
  sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/$glibc/" \
    -e "s/@SIZE@/$(du -sk "$stage/deb/usr" | cut -f 1)/" packaging/linux/control >"$stage/deb/DEBIAN/control"
  dpkg-deb --root-owner-group -Zgzip --build "$stage/deb" "$dist/tengen_${version}_$architecture.deb"
fi
