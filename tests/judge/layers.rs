//! The judge's modules import only from those below them in the table in its `main.rs`.

use crate::common::{in_repository, read};
use std::fs;
use std::path::{Path, PathBuf};

/// The modules on each row of the table, from the top.
fn layers() -> Vec<Vec<String>> {
    let main = read("src/bin/golf/main.rs");
    let rows = main.lines().filter(|line| line.starts_with("//! | [`"));
    let modules = |row: &str| row.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    rows.map(modules).collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn no_module_imports_from_a_layer_above_it() {
    let layers = layers();
    let layer_of = |module: &str| layers.iter().position(|row| row.iter().any(|m| m == module));
    let root = in_repository("src/bin/golf");
    for file in files_in(&root).into_iter().filter(|file| !file.ends_with("main.rs")) {
        let module = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap());
        let own_layer = layer_of(module.file_stem().unwrap().to_str().unwrap());
        assert!(own_layer.is_some(), "{module:?} is not in the table");
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(layer_of(imported) >= own_layer, "{file:?} imports crate::{imported}");
        }
    }
}
