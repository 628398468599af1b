//! Gives the programs their icon, name and version on Windows.

use std::{env, io};

const ICON: &str = "assets/images/icon.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // They are embedded as a folder, so the compiler does not notice a new file.
    println!("cargo::rerun-if-changed=assets/locales");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON);
    resource.set("ProductName", "Tengen");
    resource.set("FileDescription", "Tengen");
    resource.compile()
}
