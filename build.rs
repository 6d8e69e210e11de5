//! Watches the assets, and gives the Windows program its icon.

fn main() {
    // They are embedded by a macro, which cannot tell cargo about new files.
    println!("cargo::rerun-if-changed=assets");

    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        if let Err(error) = resources.set_icon("packaging/halma.ico").compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
