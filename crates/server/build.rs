//! Lists the languages of the phone page, with the Fluent files that it takes its words from.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let locales = fs::canonicalize("../../assets/locales")?;
    println!("cargo::rerun-if-changed={}", locales.display());
    let mut languages = Vec::new();
    for folder in fs::read_dir(locales)? {
        let folder = folder?;
        let files = ["pad.ftl", "terms.ftl"].map(|name| folder.path().join(name));
        if files[0].is_file() {
            let texts = files.iter().filter(|file| file.is_file());
            let texts: String = texts
                .map(|file| format!("include_str!({file:?}),"))
                .collect();
            languages.push(format!("({:?}, &[{texts}])", folder.file_name()));
        }
    }
    languages.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let list = format!("&[{}]", languages.join(","));
    fs::write(Path::new(&out).join("languages.rs"), list)
}
