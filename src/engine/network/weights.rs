//! The quantised weights, arranged for inference.

use std::{
    fs::File,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    file::{self, NetworkError},
    layout::{LOCAL_WEIGHTS, MAX_WEIGHT, ONE, ROWS, VALUE, WEIGHT_SHIFT},
    simd::{Backend, LANES, Vector},
};

static EMBEDDED_FILE: &[u8] = include_bytes!("../../../assets/networks/tengen.net");

/// A view of a point is then one cache line.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct RowPair([Vector; 2]);

#[derive(Clone)]
pub(crate) struct Network {
    pairs: Box<[RowPair]>,
    pub(super) backend: Backend,
}

impl Network {
    /// The network that ships with the program.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(EMBEDDED_FILE).expect("the embedded network is sound")));
        EMBEDDED.clone()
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

    #[inline(always)]
    pub(super) fn rows(&self) -> &[Vector; ROWS] {
        bytemuck::cast_slice(&self.pairs).first_chunk().expect("there is a vector for each row")
    }

    fn from_rows(mut rows: Vec<[i16; LANES]>) -> Self {
        file::interleave(&mut rows[LOCAL_WEIGHTS.start..]);
        rows.resize(ROWS.next_multiple_of(2), [0; LANES]);
        let pairs = rows.as_chunks().0.iter().map(|pair| RowPair(pair.map(Vector))).collect();
        Self { pairs, backend: Backend::fastest() }
    }

    fn plain_rows(&self) -> Vec<[i16; LANES]> {
        let mut rows: Vec<_> = self.rows().iter().map(|row| row.0).collect();
        file::separate(&mut rows[LOCAL_WEIGHTS.start..]);
        rows
    }
}

/// The integer that stands for 1 in a row.
fn scale(row: usize) -> f32 {
    if row < VALUE.start { f32::from(ONE) } else { (1 << WEIGHT_SHIFT) as f32 }
}
