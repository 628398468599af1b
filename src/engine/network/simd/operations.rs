//! What each set of instructions must be able to do.

/// Numbers in a row.
pub(crate) const LANES: usize = 16;

pub(in crate::engine::network) type Row = [i16; LANES];

/// Two rows, which fill a cache line.
#[derive(Debug, Clone, Copy, PartialEq, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(in crate::engine::network) struct Vector(pub [Row; 2]);

/// A value of an implementing type is proof that the processor has its instructions.
pub(in crate::engine::network) trait Simd: Copy {
    /// Thirty-two `i16`.
    type Narrow: Copy;
    /// Sixteen `i32`.
    type Wide: Copy;

    fn load(self, from: &Vector) -> Self::Narrow;
    fn store(self, value: Self::Narrow) -> Vector;
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn add_saturating(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn sub(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn clamp(self, value: Self::Narrow, low: i16, high: i16) -> Self::Narrow;
    /// The same two numbers sixteen times over.
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow;
    fn zero(self) -> Self::Wide;
    /// Multiplies lane by lane, and adds each neighbouring pair of products to `sum`.
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide;
    /// Takes the scale of the weights off each sum, and narrows it with saturation.
    fn sums_to_row(self, sums: Self::Wide) -> Row;
    fn total(self, sums: Self::Wide) -> i32;
}
