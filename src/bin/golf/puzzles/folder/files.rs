//! Lists the files in a puzzle folder.

use crate::cli::{Error, Result};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Every file at any depth, relative to `root` and in natural order. It skips hidden entries and
/// build folders.
pub fn list(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = Vec::new();
    visit(root, Path::new(""), &mut Vec::new(), &mut files)?;
    files.sort_by_cached_key(|file| natural_order(file));
    Ok(files)
}

/// `ancestors` holds the real paths of the folders above `dir`, so that a loop of links is seen.
fn visit(
    dir: &Path,
    relative: &Path,
    ancestors: &mut Vec<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> Result<()> {
    let real_path = dir.canonicalize().map_err(Error::cannot("read", dir))?;
    if ancestors.iter().any(|ancestor| ancestor.starts_with(&real_path)) {
        return Err(Error::new(format!(
            "{dir:?} is a loop of links: it leads back to {real_path:?}"
        )));
    }
    ancestors.push(real_path);
    for entry in fs::read_dir(dir).map_err(Error::cannot("read", dir))? {
        let entry = entry.map_err(Error::cannot("read", dir))?;
        let (name, path) = (entry.file_name(), entry.path());
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        let is_dir = match path.metadata() {
            Ok(metadata) => metadata.is_dir(),
            // A broken link is an error only if it turns out to be a case's file.
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(Error::cannot("read", path)(error)),
        };
        if !is_dir {
            files.push(relative.join(name));
        } else if !path.join("CACHEDIR.TAG").exists() {
            visit(&path, &relative.join(name), ancestors, files)?;
        }
    }
    ancestors.pop();
    Ok(())
}

/// Splits `text` wherever `class` changes: by letters, `in/01` is `in` and `/01`.
pub fn runs(text: &str, class: fn(char) -> bool) -> Vec<String> {
    let chars: Vec<char> = text.chars().collect();
    chars.chunk_by(|&a, &b| class(a) == class(b)).map(String::from_iter).collect()
}

/// A sort key under which `2.in` comes before `10.in`: it pads each number with zeros.
pub fn natural_order(path: &Path) -> (String, PathBuf) {
    let padded = |run: String| match run.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("{run:0>40}"),
        false => run,
    };
    let runs = runs(&path.to_string_lossy(), |c| c.is_ascii_digit());
    (runs.into_iter().map(padded).collect(), path.to_owned())
}

/// Whether the file is a program: a binary for Linux, macOS or Windows, or an executable script.
pub fn is_executable(path: &Path) -> bool {
    let mut start: Vec<u8> = Vec::new();
    if path.is_file() {
        // A file that cannot be read is reported when its case is loaded.
        let _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    }
    match start[..] {
        [0x7F, b'E', b'L', b'F', ..] | [0xCF, 0xFA, 0xED, 0xFE, ..] => true,
        [b'M', b'Z', ..] => start.contains(&0),
        #[cfg(unix)]
        [b'#', b'!', ..] => {
            use std::os::unix::fs::PermissionsExt;
            path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
        }
        _ => false,
    }
}
