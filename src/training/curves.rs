//! Draws the learning curves as SVG.

use super::{Epoch, Measures};

const WIDTH: f64 = 260.0;
const HEIGHT: f64 = 180.0;
const MARGIN: f64 = 60.0;
const TRAINING: &str = "#2a6f97";
const VALIDATION: &str = "#c8553d";

/// Three charts side by side: value loss, policy loss and move accuracy, by epoch.
pub(crate) fn draw_curves(history: &[Epoch]) -> String {
    let charts = [
        chart(history, "Value loss", |measures| measures.value_loss),
        chart(history, "Policy loss", |measures| measures.policy_loss),
        chart(history, "Move accuracy", |measures| measures.accuracy),
    ];
    let mut placed = String::new();
    for (index, chart) in charts.iter().enumerate() {
        let left = MARGIN + index as f64 * (WIDTH + MARGIN);
        placed += &format!(r#"<g transform="translate({left},36)">{chart}</g>"#);
    }
    let width = 3.0 * (WIDTH + MARGIN) + 20.0;
    let height = HEIGHT + 90.0;
    let legend = HEIGHT + 78.0;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12">
<rect width="{width}" height="{height}" fill="white"/>{placed}
<text x="{MARGIN}" y="{legend}" fill="{TRAINING}">dashed: training</text><text x="180" y="{legend}" fill="{VALIDATION}">solid: validation</text>
</svg>
"#
    )
}

fn chart(history: &[Epoch], title: &str, measure: fn(&Measures) -> f64) -> String {
    let series: [Vec<f64>; 2] = [
        history.iter().map(|epoch| measure(&epoch.training)).collect(),
        history.iter().map(|epoch| measure(&epoch.validation)).collect(),
    ];
    let low = series.iter().flatten().copied().fold(f64::MAX, f64::min);
    let high = series.iter().flatten().copied().fold(f64::MIN, f64::max);
    let [training, validation] = series.map(|values| {
        let x = |epoch: usize| WIDTH * epoch as f64 / (values.len().max(2) - 1) as f64;
        let y = |value: f64| HEIGHT * (high - value) / (high - low).max(1e-9);
        values.iter().enumerate().map(|(epoch, &value)| format!("{:.1},{:.1} ", x(epoch), y(value))).collect::<String>()
    });
    let epochs = history.len();
    let below = HEIGHT + 16.0;
    format!(
        r#"<text y="-12" font-weight="bold">{title}</text><rect width="{WIDTH}" height="{HEIGHT}" fill="none" stroke="silver"/>
<text x="-6" y="10" text-anchor="end">{high:.4}</text><text x="-6" y="{HEIGHT}" text-anchor="end">{low:.4}</text>
<text y="{below}">epoch 1</text><text x="{WIDTH}" y="{below}" text-anchor="end">{epochs}</text>
<polyline points="{training}" fill="none" stroke="{TRAINING}" stroke-width="2" stroke-dasharray="5 4"/>
<polyline points="{validation}" fill="none" stroke="{VALIDATION}" stroke-width="2"/>"#
    )
}
