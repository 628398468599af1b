//! A rating over time. Each game or puzzle is one step along, so that a month away leaves no gap.

use egui::{RichText, Ui, vec2};
use egui_plot::{GridMark, HoverPosition, Line, Plot, Points};

use crate::{
    app::{RatingHistory, RatingPoint},
    screens::{View, theme::Palette, widgets},
    text::tr,
};

const PLOT_HEIGHT: f32 = 88.0;
const DATES_HEIGHT: f32 = 20.0;
const MOST_POINTS: usize = 200;
/// The distances between the level lines, of which the least that needs only a few is taken.
const GRID_STEPS: [u32; 6] = [50, 100, 200, 500, 1000, 2000];

/// `key` names the rating's messages.
pub(super) fn show(ui: &mut Ui, view: &View, key: &str, history: &RatingHistory) {
    let text = view.text;
    let size = vec2(ui.available_width(), PLOT_HEIGHT + DATES_HEIGHT);
    let (_, place) = ui.allocate_space(size);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(place).id_salt(key));
    let Some(first) = history.points().first() else {
        ui.centered_and_justified(|ui| widgets::note(ui, tr!(text, &format!("{key}.none"))));
        return;
    };
    let start = RatingPoint { at: first.at, rating: RatingHistory::default().now() };
    let points: Vec<_> = std::iter::once(&start).chain(thinned(history.points())).collect();
    plot(ui, view, &points);
    let count = tr!(text, &format!("{key}.count"), count = history.points().len());
    let dates = match first.at {
        Some(at) => tr!(text, "progress-since", count, date = text.date(at)),
        None => count,
    };
    widgets::one_line(ui, RichText::new(dates).small().weak(), size.x);
}

/// Evenly spaced, and always with the last.
fn thinned<T>(points: &[T]) -> impl Iterator<Item = &T> {
    let step = points.len().div_ceil(MOST_POINTS).max(1);
    points.iter().rev().step_by(step).rev()
}

/// The level lines, from one at or under the lowest value to one above the highest.
fn grid(lowest: u32, highest: u32) -> Vec<u32> {
    let lines = |step: u32| (lowest / step..=highest / step + 1).map(|index| index * step).collect::<Vec<_>>();
    GRID_STEPS.into_iter().map(lines).find(|lines| lines.len() <= 4).unwrap_or_else(|| vec![lowest, highest])
}

fn plot(ui: &mut Ui, view: &View, points: &[&RatingPoint]) {
    let palette = Palette::of(ui);
    let values = points.iter().map(|point| point.rating.value);
    let lines = grid(values.clone().min().unwrap_or_default(), values.clone().max().unwrap_or_default());
    let bottom = f64::from(lines[0]);
    let top = f64::from(lines[lines.len() - 1]);
    let margin = 0.12 * (top - bottom);
    let marks: Vec<_> = lines.iter().map(|&line| GridMark { value: line.into(), step_size: top - bottom }).collect();
    let series: Vec<_> = values.enumerate().map(|(index, value)| [index as f64, value.into()]).collect();
    let last = series[series.len() - 1];
    let label = |hover: &HoverPosition| {
        let HoverPosition::NearDataPoint { position, .. } = hover else { return None };
        let point = points.get(position.x.round() as usize)?;
        let when = point.at.map(|at| view.text.when(at, view.session.moment().timestamp)).unwrap_or_default();
        Some(format!("{}\n{when}", view.text.rating(point.rating)).trim_end().to_owned())
    };
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    ui.visuals_mut().override_text_color = Some(palette.faint);
    let plot = Plot::new(ui.id())
        .height(PLOT_HEIGHT)
        .sense(egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_axes([false, true])
        .show_grid([false, true])
        .grid_color(palette.hover)
        .grid_fade(0.0)
        .y_axis_min_width(34.0)
        .y_grid_spacer(move |_| marks.clone())
        .label_formatter(label);
    plot.show(ui, |plot| {
        plot.set_plot_bounds_x(0.0..=1.02 * last[0]);
        plot.set_plot_bounds_y(bottom - margin..=top + margin);
        plot.line(Line::new("", series).color(palette.accent).width(2.0).fill(bottom as f32).fill_alpha(0.06));
        plot.points(Points::new("", last).color(palette.accent).radius(4.0));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_is_thinned_and_keeps_its_end() {
        for length in [1, 200, 201, 50_000] {
            let all: Vec<usize> = (1..=length).collect();
            let kept: Vec<_> = thinned(&all).collect();
            assert!((length.min(100)..=MOST_POINTS).contains(&kept.len()));
            assert!(kept.is_sorted());
            assert_eq!(kept.last(), Some(&&length));
        }
    }

    #[test]
    fn a_few_round_lines_enclose_the_values() {
        assert_eq!(grid(400, 400), [400, 450]);
        assert_eq!(grid(400, 575), [400, 500, 600]);
        assert_eq!(grid(230, 1410), [0, 500, 1000, 1500]);
        assert_eq!(grid(100, 3600), [0, 2000, 4000]);
    }
}
