//! The modules at the top of the crate import each other in one direction only.

use std::fs;
use std::path::Path;

/// Each may import only those before it. docs/architecture.md says what each is for.
const LAYERS: [&str; 14] = [
    "util",
    "rival",
    "dice",
    "highway",
    "setup",
    "challenge",
    "profile",
    "messages",
    "races",
    "live",
    "error",
    "plain",
    "tui",
    "cli",
];

/// The code of a module, without its files of tests.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => String::new(),
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

#[test]
fn no_module_imports_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!code.is_empty(), "there is no module {layer}");
        for later in &LAYERS[index + 1..] {
            assert!(
                !code.contains("crate::{"),
                "{layer} groups its imports, which hides them here"
            );
            assert!(!code.contains(&format!("crate::{later}")), "{layer} imports {later}");
        }
    }
}
