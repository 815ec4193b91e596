//! What the examples share: the tests' loopback server and fixtures, and a built server to run.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
pub mod support;

use std::{env, error::Error, path::PathBuf, process::Command};

/// Cargo does not build a package's binary for its examples, so they ask for it, in their own profile.
pub fn build_server(other_targets: &[&str]) -> Result<PathBuf, Box<dyn Error>> {
    eprintln!("Building the server, which takes a minute or two the first time.");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--bins"])
        .args(other_targets)
        .args((!cfg!(debug_assertions)).then_some("--release"));
    if !cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status()?
        .success()
    {
        return Err("the server did not build".into());
    }
    let name = format!("{}{}", env!("CARGO_PKG_NAME"), env::consts::EXE_SUFFIX);
    Ok(env::current_exe()?
        .parent()
        .ok_or("no examples folder")?
        .with_file_name(name))
}
