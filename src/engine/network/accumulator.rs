//! Each point's vector and each region's sum of them, brought up to date only when they are asked for.
//!
//! A point that changes gets a new vector on a stack, so going back to an earlier position only pops.

use super::{
    features::{Geometry, LINE_REACH},
    layout::*,
    simd::{Simd, Vector},
    weights::Weights,
};
use crate::{
    engine::{
        grid::{Cell, Grid},
        position::Position,
    },
    rules::{ByColour, Colour},
};

/// A point or a region, in each colour's view.
pub(super) type Views = ByColour<Vector>;

/// A position that has been evaluated, on the line being searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub regions: [Views; REGIONS],
    /// Kept from the value for the policy.
    pub hidden: Option<Vector>,
    ply: usize,
    key: u64,
    /// The height of the stack of vectors before this frame.
    floor: usize,
}

pub(in crate::engine) struct Accumulator {
    /// Where each point's vector is. The first is all zero, as a stone's is.
    places: Grid<u16>,
    vectors: Vec<Views>,
    /// For each vector, its point and the place that it superseded.
    superseded: Vec<(Cell, u16)>,
    frames: Vec<Frame>,
}

impl Accumulator {
    pub fn new() -> Self {
        let mut vectors = Vec::with_capacity(1024);
        vectors.push(Views::default());
        Self { places: Grid::filled(0), vectors, superseded: vec![(Cell::NONE, 0)], frames: Vec::with_capacity(16) }
    }

    #[inline(always)]
    pub(super) fn point(&self, cell: Cell) -> &Views {
        &self.vectors[usize::from(self.places[cell])]
    }

    /// The frame of `position`. Many nodes are never evaluated, so the work is put off until one is.
    #[inline(always)]
    pub(super) fn catch_up<S: Simd>(&mut self, embedder: &Embedder<S>, position: &Position) -> &mut Frame {
        self.go_back_to_the_line_of(position);
        let now = position.ply();
        let known = self.frames.last().map(|frame| frame.ply);
        if known != Some(now) {
            match self.frames.len() {
                0 => self.frames.push(Frame::default()),
                count => self.frames.extend_from_within(count - 1..),
            }
            let frame = self.frames.last_mut().expect("one was just added");
            frame.hidden = None;
            frame.ply = now;
            frame.key = position.key();
            frame.floor = self.vectors.len();
            let first = self.superseded.len();
            match known {
                Some(known) => {
                    for ply in known + 1..=now {
                        position.touched_at(ply, LINE_REACH, |cell| self.superseded.push((cell, 0)));
                    }
                }
                None => self.superseded.extend(position.vacant().iter().map(|cell| (cell, 0))),
            }
            for (cell, old_place) in &mut self.superseded[first..] {
                let new = embedder.embed(position, *cell);
                *old_place = std::mem::replace(&mut self.places[*cell], self.vectors.len() as u16);
                let region = &mut frame.regions[embedder.geometry.region(*cell)];
                embedder.replace(region, &self.vectors[usize::from(*old_place)], &new);
                self.vectors.push(new);
            }
        }
        self.frames.last_mut().expect("there is a frame for this position")
    }

    #[inline(always)]
    fn go_back_to_the_line_of(&mut self, position: &Position) {
        while let Some(frame) = self.frames.last()
            && (frame.ply > position.ply() || frame.key != position.key_at(frame.ply))
        {
            for (cell, old_place) in self.superseded.drain(frame.floor..).rev() {
                self.places[cell] = old_place;
            }
            self.vectors.truncate(frame.floor);
            self.frames.truncate(self.frames.len() - 1);
        }
    }
}

/// Works out points' vectors.
pub(super) struct Embedder<'a, S> {
    pub simd: S,
    pub geometry: &'a Geometry,
    pub weights: Weights<'a>,
}

impl<S: Simd> Embedder<'_, S> {
    #[inline(always)]
    fn embed(&self, position: &Position, cell: Cell) -> Views {
        let simd = self.simd;
        let mut views = Views::default();
        if position.is_vacant(cell) {
            let terms = self.geometry.view_rows(position, cell);
            for viewer in Colour::BOTH {
                let mut sum = simd.load(&Vector::default());
                for first_row in terms[viewer] {
                    sum = simd.add(sum, simd.load(self.weights.vector(first_row)));
                }
                views[viewer] = simd.store(simd.clamp(sum, POINT_RANGE[0], POINT_RANGE[1]));
            }
        }
        views
    }

    #[inline(always)]
    fn replace(&self, region: &mut Views, old: &Views, new: &Views) {
        let simd = self.simd;
        for viewer in Colour::BOTH {
            let change = simd.sub(simd.load(&new[viewer]), simd.load(&old[viewer]));
            region[viewer] = simd.store(simd.add(simd.load(&region[viewer]), change));
        }
    }
}
