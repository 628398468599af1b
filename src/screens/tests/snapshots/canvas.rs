//! Draws egui's triangles without a graphics card. Like the window, it mixes colours in linear light.

use std::sync::LazyLock;

use egui::{Color32, ColorImage, Mesh, Pos2, Rect, ecolor, epaint::Vertex, pos2};
use tiny_skia::Pixmap;

pub(super) struct Canvas {
    size: [usize; 2],
    pixels: Vec<Color32>,
}

/// Twice the area of the triangle, with the sign of its turn.
fn turn(from: Pos2, to: Pos2, point: Pos2) -> f32 {
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
}

fn sample(texture: &ColorImage, at: Pos2) -> Color32 {
    let [width, height] = texture.size;
    texture[(((at.x * width as f32) as usize).min(width - 1), ((at.y * height as f32) as usize).min(height - 1))]
}

fn over(upper: Color32, lower: Color32) -> Color32 {
    static LINEAR: LazyLock<Vec<f32>> = LazyLock::new(|| (0..=255).map(ecolor::linear_f32_from_gamma_u8).collect());
    if upper.is_opaque() {
        return upper;
    }
    let through = 1.0 - f32::from(upper.a()) / 255.0;
    let mix = |channel: usize| LINEAR[usize::from(upper[channel])] + through * LINEAR[usize::from(lower[channel])];
    let [red, green, blue] = [0, 1, 2].map(mix).map(ecolor::gamma_u8_from_linear_f32);
    Color32::from_rgb(red, green, blue)
}

impl Canvas {
    pub fn new(size: [usize; 2], background: Color32) -> Self {
        Self { size, pixels: vec![background; size[0] * size[1]] }
    }

    /// The mesh and `clip` are in units of `scale` pixels.
    pub fn draw(&mut self, mesh: &Mesh, texture: &ColorImage, clip: Rect, scale: f32) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(self.size[0] as f32, self.size[1] as f32));
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            self.triangle(
                corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner }),
                texture,
                whole.intersect(clip * scale),
            );
        }
    }

    fn triangle(&mut self, corners: [Vertex; 3], texture: &ColorImage, clip: Rect) {
        let [first, second, third] = corners.map(|corner| corner.pos);
        let area = turn(first, second, third);
        let bounds = Rect::from_points(&[first, second, third]).intersect(clip);
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            for x in bounds.left().round() as usize..bounds.right().round() as usize {
                // A little off the pixel's middle, so that it is never on an edge that two triangles share.
                let point = pos2(x as f32 + 0.511, y as f32 + 0.493);
                let weights = [turn(second, third, point), turn(third, first, point), turn(first, second, point)];
                let weights = weights.map(|weight| weight / area);
                if !weights.iter().all(|&weight| weight >= 0.0) {
                    continue;
                }
                let blend = |of: &dyn Fn(Vertex) -> f32| {
                    (0..3).map(|corner| weights[corner] * of(corners[corner])).sum::<f32>()
                };
                let [red, green, blue, alpha] =
                    [0, 1, 2, 3].map(|channel| blend(&|corner| corner.color[channel].into()).round() as u8);
                let texel = sample(texture, pos2(blend(&|corner| corner.uv.x), blend(&|corner| corner.uv.y)));
                let pixel = &mut self.pixels[y * self.size[0] + x];
                *pixel = over(texel * Color32::from_rgba_premultiplied(red, green, blue, alpha), *pixel);
            }
        }
    }

    pub fn into_picture(self) -> Pixmap {
        let size = tiny_skia::IntSize::from_wh(self.size[0] as u32, self.size[1] as u32).unwrap();
        Pixmap::from_vec(self.pixels.iter().flat_map(Color32::to_array).collect(), size).unwrap()
    }
}
