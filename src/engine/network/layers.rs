//! The dense layers: one reads each region, a second reads the whole board with the regions' answers, and a third makes
//! the policy's context. As in [`super::forward`], loops stand in for closures.

use super::{
    accumulator::Views,
    features::threat_state,
    layout::*,
    simd::{LANES, Row, Simd, Vector},
    weights::Weights,
};
use crate::engine::position::Position;

const CORNERS_AND_CENTRE: [usize; 5] = [0, 2, 4, 6, 8];
const SIDES: [usize; 4] = [1, 3, 5, 7];
// A view and the hidden layer are each one vector here.
const _: () = assert!(VIEW == 2 && HIDDEN == 2 && LOCAL == 1);

pub(super) struct Layers<'a, S> {
    pub simd: S,
    pub weights: Weights<'a>,
    pub variant: usize,
}

impl<S: Simd> Layers<'_, S> {
    #[inline(always)]
    pub fn hidden(&self, position: &Position, regions: &[Views; REGIONS]) -> Vector {
        let Self { simd, variant, .. } = *self;
        let mover = position.to_move();
        let mut whole = [simd.load(&Vector::default()); 2];
        let mut inputs = [[Vector::default(); 2]; REGIONS];
        for (region, input) in regions.iter().zip(&mut inputs) {
            for (i, viewer) in [mover, !mover].into_iter().enumerate() {
                let sum = simd.load(&region[viewer]);
                whole[i] = simd.add_saturating(whole[i], sum);
                input[i] = simd.store(simd.clamp(sum, -MAX_ACTIVATION, MAX_ACTIVATION));
            }
        }
        let [own, enemy] = whole;
        let [own_first, own_second] = simd.store(simd.clamp(own, -MAX_ACTIVATION, MAX_ACTIVATION)).0;
        let [enemy_first, enemy_second] = simd.store(simd.clamp(enemy, -MAX_ACTIVATION, MAX_ACTIVATION)).0;
        let input = [own_first, own_second, enemy_first, enemy_second, self.local_answers(&inputs)];
        let bias = HIDDEN_BIAS.at(variant, threat_state(position));
        Vector(self.dense(&input, HIDDEN_WEIGHTS.at(variant, 0), bias, 0))
    }

    #[inline(always)]
    pub fn context(&self, hidden: &Vector) -> [Row; CONTEXT] {
        let variant = self.variant;
        self.dense(&hidden.0, CONTEXT_WEIGHTS.at(variant, 0), CONTEXT_BIAS.at(variant, 0), -MAX_ACTIVATION)
    }

    /// The sum of the regions' answers.
    #[inline(always)]
    fn local_answers(&self, inputs: &[[Vector; 2]; REGIONS]) -> Row {
        let mut total = Row::default();
        self.add_local_answers(CORNERS_AND_CENTRE, inputs, &mut total);
        self.add_local_answers(SIDES, inputs, &mut total);
        total
    }

    /// Several regions are worked out side by side, so that no sum waits for the one before. All nine would not fit
    /// AVX2's registers.
    #[inline(always)]
    fn add_local_answers<const N: usize>(&self, regions: [usize; N], inputs: &[[Vector; 2]; REGIONS], total: &mut Row) {
        const PAIRS: usize = POINT * LANES / 2;
        let Self { simd, variant, .. } = *self;
        let inputs: &[[[i16; 2]; PAIRS]; REGIONS] = bytemuck::cast_ref(inputs);
        let weights = self.weights.vectors(LOCAL_WEIGHTS.at(variant, 0), LOCAL_WEIGHTS.kinds * PAIRS);
        let mut sums = [simd.zero(); N];
        for pair in 0..PAIRS {
            for (sum, region) in sums.iter_mut().zip(regions) {
                let weights = simd.load(&weights[REGION_KINDS[region] * PAIRS + pair]);
                *sum = simd.multiply_add(*sum, simd.repeat_pair(inputs[region][pair]), weights);
            }
        }
        for (sums, region) in sums.into_iter().zip(regions) {
            let answer = self.activate(sums, LOCAL_BIAS.at(variant, REGION_KINDS[region]), 0);
            for lane in 0..LANES {
                total[lane] = (total[lane] + answer[lane]).min(MAX_ACTIVATION);
            }
        }
    }

    /// A dense layer, whose rows [`Weights`] has interleaved in pairs. No output is below `least`.
    #[inline(always)]
    fn dense<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        input: &[Row; INPUTS],
        weights: usize,
        bias: usize,
        least: i16,
    ) -> [Row; OUTPUTS] {
        let simd = self.simd;
        let (pairs, _) = input.as_flattened().as_chunks();
        let weights = self.weights.vectors(weights, OUTPUTS * pairs.len());
        let mut sums = [simd.zero(); OUTPUTS];
        for (index, &pair) in pairs.iter().enumerate() {
            let pair = simd.repeat_pair(pair);
            for (output, sum) in sums.iter_mut().enumerate() {
                *sum = simd.multiply_add(*sum, pair, simd.load(&weights[output * pairs.len() + index]));
            }
        }
        let mut outputs = [Row::default(); OUTPUTS];
        for (i, output) in outputs.iter_mut().enumerate() {
            *output = self.activate(sums[i], bias + i, least);
        }
        outputs
    }

    #[inline(always)]
    fn activate(&self, sums: S::Wide, bias: usize, least: i16) -> Row {
        let mut row = self.simd.sums_to_row(sums);
        for (lane, &bias) in row.iter_mut().zip(self.weights.row(bias)) {
            *lane = lane.saturating_add(bias).clamp(least, MAX_ACTIVATION);
        }
        row
    }
}
