//! An engine for tests, written as a shell script.

use super::Program;

/// `script` with `own_commands` in place of the word `OWN`, and the folder that it runs in.
pub(super) fn scripted(script: &str, own_commands: &str) -> (Program, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let arguments = vec!["-c".into(), script.replace("OWN", own_commands)];
    (Program { path: "sh".into(), arguments, folder: Some(folder.path().into()) }, folder)
}
