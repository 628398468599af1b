//! The quantised weights, arranged for inference.

use std::{
    fs::File,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock},
};

use memmap2::MmapMut;

use super::{
    file::{self, NetworkError},
    layout::{LOCAL_WEIGHTS, MAX_WEIGHT, ONE, ROWS, VALUE, WEIGHT_SHIFT},
    simd::{Backend, LANES, Row, Vector},
};
use crate::engine::pages::in_huge_pages;

static EMBEDDED_FILE: &[u8] = include_bytes!("../../../assets/networks/tengen.net");
static PROVER_FILE: &[u8] = include_bytes!("../../../assets/networks/prover.net");

#[derive(Clone)]
pub(crate) struct Network {
    memory: Arc<MmapMut>,
    pub(super) backend: Backend,
}

/// Room for all the rows. It is a power of two, so a remainder stands in for a bounds check, and it fills one huge page.
const VECTORS: usize = ROWS.next_power_of_two() / 2;

/// The rows of [`super::layout`], with those of the dense layers interleaved.
#[derive(Clone, Copy)]
pub(super) struct Weights<'a>(&'a [Vector; VECTORS]);

impl<'a> Weights<'a> {
    #[inline(always)]
    pub fn row(self, row: usize) -> &'a Row {
        &self.rows()[row % (2 * VECTORS)]
    }

    /// An even row and the next.
    #[inline(always)]
    pub fn vector(self, first_row: usize) -> &'a Vector {
        &self.0[first_row / 2 % VECTORS]
    }

    #[inline(always)]
    pub fn vectors(self, first_row: usize, count: usize) -> &'a [Vector] {
        &self.0[first_row / 2..][..count]
    }

    #[inline(always)]
    fn rows(self) -> &'a [Row] {
        bytemuck::cast_slice(self.0)
    }
}

impl Network {
    /// The network that ships with the program.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(EMBEDDED_FILE).expect("the embedded network is sound")));
        EMBEDDED.clone()
    }

    /// The network that the solver asks about forced wins.
    pub fn prover() -> &'static Self {
        static PROVER: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(PROVER_FILE).expect("the prover network is sound"));
        &PROVER
    }

    /// Tells the network that ships with this program from those of its other versions.
    pub fn embedded_checksum() -> u32 {
        static CHECKSUM: LazyLock<u32> = LazyLock::new(|| {
            let mut crc = flate2::Crc::new();
            crc.update(EMBEDDED_FILE);
            crc.sum()
        });
        *CHECKSUM
    }

    pub fn load(path: &Path) -> Result<Self, NetworkError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(file::LONGEST as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        Ok(Self::from_rows(file::read(bytes)?))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(&self.plain_rows())
    }

    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Rounds trained weights, which are laid out as [`super::layout`] says.
    pub fn quantise(weights: &[[f32; LANES]]) -> Self {
        let round = |(row, weights): (usize, &[f32; LANES])| {
            let limit = if row < VALUE.start { 4.0 * MAX_WEIGHT } else { MAX_WEIGHT };
            weights.map(|weight| (weight.clamp(-limit, limit) * scale(row)).round() as i16)
        };
        Self::from_rows(weights.iter().enumerate().map(round).collect())
    }

    /// The weights, to train further.
    pub fn to_floats(&self) -> Vec<[f32; LANES]> {
        let rows = self.plain_rows().into_iter().enumerate();
        rows.map(|(row, weights)| weights.map(|weight| f32::from(weight) / scale(row))).collect()
    }

    pub(super) fn weights(&self) -> Weights<'_> {
        Weights(bytemuck::cast_slice(&self.memory).first_chunk().expect("the memory has room for each vector"))
    }

    fn from_rows(mut rows: Vec<Row>) -> Self {
        file::interleave(&mut rows[LOCAL_WEIGHTS.start..]);
        let mut memory = in_huge_pages(VECTORS * size_of::<Vector>()).expect("there is memory for a network");
        bytemuck::cast_slice_mut(&mut memory)[..ROWS].copy_from_slice(&rows);
        Self { memory: Arc::new(memory), backend: Backend::fastest() }
    }

    fn plain_rows(&self) -> Vec<Row> {
        let mut rows = self.weights().rows()[..ROWS].to_vec();
        file::separate(&mut rows[LOCAL_WEIGHTS.start..]);
        rows
    }
}

/// The integer that stands for 1 in a row.
fn scale(row: usize) -> f32 {
    if row < VALUE.start { f32::from(ONE) } else { (1 << WEIGHT_SHIFT) as f32 }
}
