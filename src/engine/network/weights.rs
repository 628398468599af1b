//! The quantised weights, and the file that holds them.

use std::{
    fs::File,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock},
};

use super::{
    layout::{LOCAL, MAX_WEIGHT, ONE, ROWS, VALUE, WEIGHT_SHIFT},
    simd::{Backend, LANES, Vector},
};
use crate::engine::position::mix;

const MAGIC: &[u8; 8] = b"TENGENNN";
const VERSION: u32 = 1;
const HEADER: usize = MAGIC.len() + 4 + 8;
const FILE_SIZE: usize = HEADER + ROWS * LANES * 2;

#[derive(Debug, thiserror::Error)]
pub(crate) enum NetworkError {
    #[error("cannot read the network: {0}")]
    Io(#[from] std::io::Error),
    #[error("this is not a Tengen network file")]
    NotANetwork,
    #[error("the network has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error("the network file is damaged: it should be {FILE_SIZE} bytes long")]
    Length,
    #[error("the network file is damaged: its checksum does not match")]
    Checksum,
}

#[derive(Clone)]
pub(crate) struct Network {
    pub(super) rows: Box<[Vector; ROWS]>,
    pub(super) backend: Backend,
}

impl Network {
    /// The network that ships with the program.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../assets/networks/tengen.net");
            Arc::new(Network::from_bytes(bytes).expect("the embedded network is sound"))
        });
        EMBEDDED.clone()
    }

    pub fn load(path: &Path) -> Result<Self, NetworkError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(FILE_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Rounds trained weights, which are laid out as [`super::layout`] says.
    pub fn quantise(weights: &[[f32; LANES]]) -> Self {
        Self::from_fn(|row, lane| {
            let scale = if row < VALUE.start { f32::from(ONE) } else { (1 << WEIGHT_SHIFT) as f32 };
            // A multiply-add takes two inputs at once, so a dense layer's rows are interleaved in pairs.
            let weight = match row.checked_sub(LOCAL.start) {
                Some(offset) => {
                    let half = offset % 2;
                    let first_of_pair = row - half;
                    weights[first_of_pair + lane % 2][half * LANES / 2 + lane / 2]
                }
                None => weights[row][lane],
            };
            let limit = if row < VALUE.start { 4.0 * MAX_WEIGHT } else { MAX_WEIGHT };
            (weight.clamp(-limit, limit) * scale).round() as i16
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body: Vec<u8> = self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect();
        [MAGIC, &VERSION.to_le_bytes()[..], &checksum(&body).to_le_bytes(), &body].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (version, rest) = rest.split_first_chunk().ok_or(NetworkError::Length)?;
        let version = u32::from_le_bytes(*version);
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        if bytes.len() != FILE_SIZE {
            return Err(NetworkError::Length);
        }
        let (sum, body) = rest.split_first_chunk().ok_or(NetworkError::Length)?;
        if u64::from_le_bytes(*sum) != checksum(body) {
            return Err(NetworkError::Checksum);
        }
        let (weights, _) = body.as_chunks();
        Ok(Self::from_fn(|row, lane| i16::from_le_bytes(weights[row * LANES + lane])))
    }

    fn from_fn(weight: impl Fn(usize, usize) -> i16) -> Self {
        let rows: Box<[Vector]> = (0..ROWS).map(|row| Vector(std::array::from_fn(|lane| weight(row, lane)))).collect();
        Self { rows: rows.try_into().expect("there is a vector for each row"), backend: Backend::fastest() }
    }
}

fn checksum(body: &[u8]) -> u64 {
    let (words, _) = body.as_chunks();
    words.iter().fold(0, |sum, word| mix(sum ^ u64::from_le_bytes(*word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_or_damaged_file_is_refused_with_its_cause() {
        let good = Network::embedded().to_bytes();
        let error = |bytes: &[u8]| Network::from_bytes(bytes).err().unwrap().to_string();
        let flipped = |at: usize| [&good[..at], &[good[at] ^ 4], &good[at + 1..]].concat();
        assert_eq!(Network::from_bytes(&good).unwrap().to_bytes(), good);
        assert!(error(b"(;GM[4])").contains("not a Tengen network"));
        assert!(error(&flipped(8)).contains("version 5"));
        assert!(error(&good[..1000]).contains("bytes long"));
        assert!(error(&flipped(good.len() - 1)).contains("checksum"));
    }
}
