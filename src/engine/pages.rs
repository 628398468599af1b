//! Zeroed memory straight from the system, for tables in which lookups land anywhere.

use memmap2::MmapMut;

/// With small pages most lookups would miss the processor's cache of addresses. Only Linux is asked for huge ones.
pub(super) fn in_huge_pages(bytes: usize) -> std::io::Result<MmapMut> {
    let map = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    map.advise(memmap2::Advice::HugePage).ok();
    Ok(map)
}
