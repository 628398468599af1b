//! What became of the games that were to be merged into a study.

use super::{Text, tr};
use crate::records::{MergeReport, Mismatch, Warning};

impl Text {
    pub(super) fn merged(&self, report: &MergeReport) -> String {
        let merged = tr!(self, "merge-done", games = report.merged, moves = report.new_moves);
        if report.turned == 0 {
            return merged;
        }
        format!("{merged}\n{}", tr!(self, "merge-turned", games = report.turned))
    }

    pub(super) fn merged_in_part(&self, report: &MergeReport, warnings: &[Warning]) -> String {
        let mut paragraphs = Vec::new();
        if report.merged > 0 {
            paragraphs.push(self.merged(report));
        }
        if let Some(mismatch) = report.first_mismatch {
            paragraphs.push(tr!(self, "merge-left-out", games = report.left_out, reason = self.mismatch(mismatch)));
        }
        if !warnings.is_empty() {
            paragraphs.push(tr!(self, "merge-warnings", warnings = self.warnings(warnings)));
        }
        paragraphs.join("\n\n")
    }

    fn mismatch(&self, mismatch: Mismatch) -> String {
        match mismatch {
            Mismatch::Size { ours, theirs } => tr!(self, "merge-mismatch.size", ours, theirs),
            Mismatch::Rule { ours, theirs } => {
                tr!(self, "merge-mismatch.rule", ours = self.rule(ours), theirs = self.rule(theirs))
            }
            Mismatch::SetUp => tr!(self, "merge-mismatch"),
        }
    }
}
