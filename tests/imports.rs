//! The shape of the crate, as the table in `docs/development.md` gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules, from the lowest up.
fn table() -> Vec<String> {
    let page = std::fs::read_to_string(Path::new(ROOT).join("docs/development.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2);
    rows.map_while(|row| Some(row.strip_prefix("| `")?.split('`').next()?.to_owned())).collect()
}

/// Each source file's module path, with its code up to its unit tests, without comments.
fn sources() -> BTreeMap<Vec<String>, String> {
    let folder = Path::new(ROOT).join("src");
    let files = walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        let stem = file.strip_prefix(&folder).unwrap().with_extension("");
        let path = stem.iter().map(|part| part.to_string_lossy().into_owned());
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.take_while(|&line| line != "mod tests {").collect::<Vec<_>>().join("\n");
        (path.filter(|part| part != "mod").collect::<Vec<_>>(), code)
    };
    let is_module = |(path, _): &(Vec<String>, String)| path != &["lib"] && path != &["main"];
    files.filter(|file| file.is_file()).map(read).filter(is_module).collect()
}

/// The first name of each path that goes on from `prefix`, also within braces.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let name =
        |path: &'a str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(name).filter(|name| !name.is_empty()).collect()
}

/// The modules outside its own that some code in that place uses.
fn modules_used<'a>(path: &[String], code: &'a str) -> Vec<&'a str> {
    [names_after("crate::", code), names_after(&"super::".repeat(path.len()), code)].concat()
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let code =
        "use crate::{cli, site::Sink};\nfn f() { super::super::wire::json(crate::audit::X) }";
    let path = ["rules".to_owned(), "hole".to_owned()];
    assert_eq!(modules_used(&path, code), ["cli", "site", "audit", "wire"]);
}

#[test]
fn a_module_uses_only_those_above_it() {
    let (table, sources) = (table(), sources());
    let modules: BTreeSet<_> = sources.keys().map(|path| &path[0]).collect();
    assert_eq!(modules, table.iter().collect());
    for (path, code) in &sources {
        let own = table.iter().position(|module| *module == path[0]).unwrap();
        for used in modules_used(path, code) {
            assert!(table[..=own].iter().any(|module| module == used), "{path:?} uses {used}");
        }
    }
}

#[test]
fn no_files_of_a_module_import_each_other_in_a_circle() {
    let sources = sources();
    let siblings = |path: &[String], code: &str| -> Vec<Vec<String>> {
        let beside = |name: &str| [&path[..path.len() - 1], &[name.to_owned()]].concat();
        let named = names_after("super::", code).into_iter().map(beside);
        named.filter(|other| other != path && sources.contains_key(other)).collect()
    };
    let mut left: BTreeMap<_, _> =
        sources.iter().map(|(path, code)| (path.clone(), siblings(path, code))).collect();
    assert!(left.values().flatten().count() > 100);
    // Files that import none of those left are taken away, until only circles could remain.
    while let Some(free) =
        left.iter().find(|(_, used)| !used.iter().any(|one| left.contains_key(one)))
    {
        left.remove(&free.0.clone());
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn only_the_commands_and_the_server_touch_files_or_the_terminal() {
    let is_allowed = |path: &[String]| {
        ["cli", "server"].contains(&path[0].as_str()) || path == ["wire", "declarations"]
    };
    for (path, code) in sources().iter().filter(|(path, _)| !is_allowed(path)) {
        for touch in ["std::fs", "stdin", "stdout", "stderr", "std::env", "println!"] {
            assert!(!code.contains(touch), "{path:?} has {touch}");
        }
    }
}
