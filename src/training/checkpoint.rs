//! A checkpoint's file: the magic, a version byte, the history as one line of JSON, the count of steps (`u64`), and
//! then rows of `f32`: the base, the parts and their two moments. Numbers are little-endian. Version 1 had no base,
//! and version 2 no follow-ups.

use super::{
    measures::Epoch,
    optimiser::State,
    parts::{PARTS, SHARED_FOLLOW_UPS},
    rows::{Row, ZERO, add_scaled},
};
use crate::engine::{
    network::{
        layout::{CLASSES, FOLLOW_UP, ROWS},
        version_1, version_2,
    },
    shape::{CODES, classes_by_code},
};

const MAGIC: &[u8] = b"TENGENCK";
const VERSION: u8 = 3;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CheckpointError {
    #[error("this is not a checkpoint of a version that this program reads")]
    NotACheckpoint,
    #[error("the checkpoint is damaged: its history cannot be read")]
    History,
    #[error("the checkpoint is damaged: it holds the wrong number of weights")]
    Length,
    #[error("the checkpoint is damaged: it holds a number that is not finite")]
    NotFinite,
}

pub(super) fn write(history: &[Epoch], state: &State) -> Vec<u8> {
    let history = serde_json::to_vec(history).unwrap_or_default();
    let mut bytes = [MAGIC, &[VERSION], &history, b"\n", &state.steps.to_le_bytes()].concat();
    for rows in [&state.base, &state.parts, &state.means, &state.squares] {
        bytes.extend(rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
    }
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<(Vec<Epoch>, State), CheckpointError> {
    let Some(&[version @ 1..=VERSION, ref body @ ..]) = bytes.strip_prefix(MAGIC) else {
        return Err(CheckpointError::NotACheckpoint);
    };
    let line_end = body.iter().position(|&byte| byte == b'\n').ok_or(CheckpointError::History)?;
    let history = serde_json::from_slice(&body[..line_end]).map_err(|_| CheckpointError::History)?;
    let (steps, numbers) = body[line_end + 1..].split_first_chunk().ok_or(CheckpointError::Length)?;
    if version == 1 {
        // Its weights become the base. Its moments fit no part of today's, and take only some steps to learn again.
        let parts = read_rows(numbers, 3 * VERSION_1_PARTS)?;
        let base = version_1::widen(&version_1_weights(&parts), version_1::DRAW_BIAS.into());
        return Ok((history, State::new(Some(base), 1)));
    }
    let mut base = if version == 2 { version_2_rows(numbers)? } else { read_rows(numbers, ROWS + 3 * PARTS)? };
    let squares = base.split_off(ROWS + 2 * PARTS);
    let means = base.split_off(ROWS + PARTS);
    let parts = base.split_off(ROWS);
    Ok((history, State { steps: u64::from_le_bytes(*steps), base, parts, means, squares }))
}

fn read_rows(bytes: &[u8], count: usize) -> Result<Vec<Row>, CheckpointError> {
    if bytes.len() != count * size_of::<Row>() {
        return Err(CheckpointError::Length);
    }
    let (numbers, _) = bytes.as_chunks();
    let rows: Vec<Row> = numbers.as_chunks().0.iter().map(|row| row.map(f32::from_le_bytes)).collect();
    if rows.as_flattened().iter().all(|number| number.is_finite()) { Ok(rows) } else { Err(CheckpointError::NotFinite) }
}

/// The base, the parts and their moments, with zeros for the follow-ups.
fn version_2_rows(bytes: &[u8]) -> Result<Vec<Row>, CheckpointError> {
    let old_parts = PARTS - FOLLOW_UP.len() - SHARED_FOLLOW_UPS;
    let old = read_rows(bytes, version_2::ROWS + 3 * old_parts)?;
    let (base, rest) = old.split_at(version_2::ROWS);
    let mut rows = version_2::widen(base);
    for parts_or_moments in rest.chunks(old_parts) {
        rows.extend(version_2::widen(parts_or_moments));
        rows.extend([ZERO; SHARED_FOLLOW_UPS]);
    }
    Ok(rows)
}

const VERSION_1_VARIANT_PARTS: usize = version_1::ROWS + 2 * CLASSES * version_1::CODE_ROWS;
const VERSION_1_PARTS: usize = VERSION_1_VARIANT_PARTS + 6;

/// Sums version 1's parts, which were tied much as [`super::parts`] ties today's.
fn version_1_weights(parts: &[Row]) -> Vec<Row> {
    use version_1::{CODE, CODE_ROWS, CONTEXT_BIAS, HIDDEN_BIAS, ROWS, VALUE, VALUE_BIAS, VARIANTS};
    let mut weights = parts[..ROWS].to_vec();
    weights[CODE].fill(ZERO);
    let mut add = |row: usize, part: usize| add_scaled(&mut weights[row], &parts[part], 1.0);
    for (code, classes) in classes_by_code().into_iter().enumerate() {
        let first_row = if code == 0 { 2 } else { 0 };
        for i in first_row..CODE_ROWS {
            for (table, table_of_part) in [(0, 0), (1, 0), (1, 1)] {
                let row = (table * CODES + code) * CODE_ROWS + i;
                add(row, (table_of_part * CODES + code) * CODE_ROWS + i);
                for class in classes {
                    add(row, ROWS + (table_of_part * CLASSES + class as usize) * CODE_ROWS + i);
                }
            }
        }
    }
    let mut first_part = VERSION_1_VARIANT_PARTS;
    for section in [HIDDEN_BIAS, VALUE, CONTEXT_BIAS, VALUE_BIAS] {
        let width = section.len() / VARIANTS;
        for (i, row) in section.enumerate() {
            add(row, first_part + i % width);
        }
        first_part += width;
    }
    weights
}
