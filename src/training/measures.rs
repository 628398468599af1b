//! How well a network fits.

use serde::{Deserialize, Serialize};

use super::model::Losses;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Measures {
    pub value_loss: f64,
    #[serde(default)]
    pub draw_loss: f64,
    pub policy_loss: f64,
    /// How often the policy's first choice is the labelled move.
    pub accuracy: f64,
}

impl From<Losses> for Measures {
    fn from(sums: Losses) -> Self {
        let positions = sums.positions.max(1.0);
        let choices = sums.choices.max(1.0);
        Self {
            value_loss: sums.value / positions,
            draw_loss: sums.draw / sums.results.max(1.0),
            policy_loss: sums.policy / choices,
            accuracy: sums.hits / choices,
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Epoch {
    pub training: Measures,
    pub validation: Measures,
}
