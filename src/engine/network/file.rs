//! A network's file: the magic, the version (`u32`), a checksum of the rest (`u64`), the shape (four `u16`), and the
//! rows of [`super::layout`] (`i16`). Numbers are little-endian.

use super::{
    layout::{HIDDEN, LOCAL, ONE, ROWS, VARIANTS, VIEW},
    simd::{LANES, Row},
    version_1, version_2,
};
use crate::engine::hashing::mix;

const MAGIC: &[u8; 8] = b"TENGENNN";
const VERSION: u32 = 3;
const HEADER: usize = MAGIC.len() + 4 + 8;
const SHAPE: Shape = Shape([(VIEW * LANES) as u16, (LOCAL * LANES) as u16, (HIDDEN * LANES) as u16, VARIANTS as u16]);
pub(super) const LONGEST: usize = HEADER + size_of::<Shape>() + ROWS * size_of::<Row>();

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Shape([u16; 4]);

impl std::fmt::Display for Shape {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [view, local, hidden, variants] = self.0;
        write!(formatter, "layers of {view}, {local} and {hidden} for {variants} variants")
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NetworkError {
    #[error("cannot read the network: {0}")]
    Io(#[from] std::io::Error),
    #[error("this is not a Tengen network file")]
    NotANetwork,
    #[error("the network has format version {0}, and this program reads versions 1 to {VERSION}")]
    Version(u32),
    #[error("the network has {0}, and this program runs {SHAPE}")]
    Shape(Shape),
    #[error("the network file is damaged: it should be {0} bytes long")]
    Length(usize),
    #[error("the network file is damaged: its checksum does not match")]
    Checksum,
}

pub(super) fn write(rows: &[Row]) -> Vec<u8> {
    let shape = SHAPE.0.into_iter().flat_map(u16::to_le_bytes);
    let body: Vec<u8> = shape.chain(rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes())).collect();
    [MAGIC, &VERSION.to_le_bytes()[..], &checksum(&body).to_le_bytes(), &body].concat()
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Row>, NetworkError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
    let (version, rest) = rest.split_first_chunk().ok_or(NetworkError::Length(LONGEST))?;
    let (sum, body) = rest.split_first_chunk().ok_or(NetworkError::Length(LONGEST))?;
    let check = |length: usize| {
        if bytes.len() != length {
            Err(NetworkError::Length(length))
        } else if u64::from_le_bytes(*sum) != checksum(body) {
            Err(NetworkError::Checksum)
        } else {
            Ok(())
        }
    };
    match u32::from_le_bytes(*version) {
        1 => {
            check(HEADER + version_1::ROWS * size_of::<Row>())?;
            let mut rows = read_rows(body);
            separate(&mut rows[version_1::LOCAL.start..]);
            Ok(version_1::widen(&rows, version_1::DRAW_BIAS * ONE))
        }
        2 => {
            let weights = after_shape(body)?;
            check(HEADER + size_of::<Shape>() + version_2::ROWS * size_of::<Row>())?;
            Ok(version_2::widen(&read_rows(weights)))
        }
        VERSION => {
            let weights = after_shape(body)?;
            check(LONGEST)?;
            Ok(read_rows(weights))
        }
        other => Err(NetworkError::Version(other)),
    }
}

/// What follows the shape, if that is this program's.
fn after_shape(body: &[u8]) -> Result<&[u8], NetworkError> {
    let (shape, weights) = body.split_first_chunk::<8>().ok_or(NetworkError::Length(LONGEST))?;
    let shape = Shape(std::array::from_fn(|i| u16::from_le_bytes([shape[2 * i], shape[2 * i + 1]])));
    if shape == SHAPE { Ok(weights) } else { Err(NetworkError::Shape(shape)) }
}

fn read_rows(bytes: &[u8]) -> Vec<Row> {
    let (weights, _) = bytes.as_chunks();
    weights.as_chunks().0.iter().map(|row| row.map(i16::from_le_bytes)).collect()
}

fn checksum(body: &[u8]) -> u64 {
    let (words, _) = body.as_chunks();
    words.iter().fold(0, |sum, word| mix(sum ^ u64::from_le_bytes(*word)))
}

/// A multiply-add takes two inputs at once, so inference wants a dense layer's rows zipped together in pairs.
pub(super) fn interleave(rows: &mut [Row]) {
    for pair in rows.as_chunks_mut::<2>().0 {
        let plain = *pair;
        for (place, weight) in pair.as_flattened_mut().iter_mut().enumerate() {
            *weight = plain[place % 2][place / 2];
        }
    }
}

/// Undoes [`interleave`].
pub(super) fn separate(rows: &mut [Row]) {
    for pair in rows.as_chunks_mut::<2>().0 {
        let zipped = *pair;
        for (place, &weight) in zipped.as_flattened().iter().enumerate() {
            pair[place % 2][place / 2] = weight;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Network;

    #[test]
    fn a_wrong_or_damaged_file_is_refused_with_its_cause() {
        let good = Network::embedded().to_bytes();
        let error = |bytes: &[u8]| Network::from_bytes(bytes).err().unwrap().to_string();
        let flipped = |at: usize| [&good[..at], &[good[at] ^ 4], &good[at + 1..]].concat();
        assert!(Network::from_bytes(&good).unwrap().to_bytes() == good);
        assert!(error(b"(;GM[4])").contains("not a Tengen network"));
        assert!(error(&flipped(8)).contains("version 7"));
        assert!(error(&flipped(20)).contains("has layers of 36,"));
        assert!(error(&flipped(good.len() - 1)).contains("checksum"));
        for length in [9, 15, 24, 1000] {
            assert!(error(&good[..length]).contains("bytes long"));
        }
    }
}
