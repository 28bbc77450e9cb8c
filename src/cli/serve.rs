//! `ubao serve`: watching a course, and verifying it again when it changes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use clap::Args;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::disk::{CourseFolder, default_course, name_of};
use super::preview::Preview;
use super::{Console, Outcome, check, output};
use crate::diagnostic::{Code, Diagnostic};
use crate::i18n::msg;
use crate::lesson::{Folder, Unread};
use crate::site;
use crate::verify::{self, Checked};

const FIRST_PORT: u16 = 8000;
/// An editor's save is several events. A pause this long means that it is over.
const QUIET: Duration = Duration::from_millis(8);

/// Preview a course in a browser, reloading on each save
#[derive(Args)]
#[command(after_help = "Examples:\n  ubao serve\n  ubao serve my-course --port 3000")]
pub(super) struct Serve {
    /// A course folder, or one lesson [default: lessons]
    path: Option<PathBuf>,
    /// The port, or 0 for any [default: the first free one from 8000]
    #[arg(long, short)]
    port: Option<u16>,
}

pub(super) fn run(args: &Serve, console: &Console) -> Outcome {
    let path = args.path.clone().unwrap_or_else(default_course);
    let folder = CourseFolder::open(&path)?;
    let failed = |name: &str, key: &'static str, cause: String| {
        Diagnostic::about(Code::Unreadable, name, msg!(key, cause = cause))
    };
    let (sender, changes) = mpsc::channel();
    let root = folder.real_root.clone();
    let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| may_change_course(&event, &root)) {
            _ = sender.send(());
        }
    });
    let watching = watcher.and_then(|mut watcher: notify::RecommendedWatcher| {
        watcher.watch(&folder.real_root, RecursiveMode::Recursive).map(|()| watcher)
    });
    let _watcher =
        watching.map_err(|error| failed(&name_of(&path), "cannot-watch", error.to_string()))?;

    let listen = |port| tiny_http::Server::http(("127.0.0.1", port));
    let free = || (FIRST_PORT..FIRST_PORT + 50).find_map(|port| listen(port).ok());
    let server = args.port.map_or_else(|| free().map_or_else(|| listen(0), Ok), listen);
    let server = server.map_err(|error| failed("--port", "cannot-listen", error.to_string()))?;

    let preview = Arc::new(Preview::new(&console.words));
    let mut known = None;
    rebuild(&folder, &mut known, &preview, console)?;
    console.say(&msg!("serving", address = format!("http://{}/", server.server_addr())))?;
    let answering = Arc::clone(&preview);
    std::thread::spawn(move || answering.answer_all(&server));
    while changes.recv().is_ok() {
        while changes.recv_timeout(QUIET).is_ok() {}
        rebuild(&folder, &mut known, &preview, console)?;
    }
    Ok(())
}

/// Reading a file is an event too, and so is another build writing its site inside the course.
fn may_change_course(event: &Event, root: &Path) -> bool {
    let matters = |path: &PathBuf| {
        let mut inside = path.ancestors().take_while(|part| *part != root);
        !inside.any(|part| {
            part.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
                || part.join(output::MANIFEST).exists()
        })
    };
    !matches!(event.kind, EventKind::Access(_))
        && (event.need_rescan() || event.paths.iter().any(matters))
}

/// A folder that sums up everything that is read from it.
struct Fingerprinted<'a>(&'a CourseFolder, AtomicU64);

impl Folder for Fingerprinted<'_> {
    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Unread> {
        let read = self.0.read(path);
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((path, read.as_ref().ok()));
        self.1.fetch_add(hash, Ordering::Relaxed);
        read
    }

    fn name(&self, path: &str) -> String {
        self.0.name(path)
    }
}

/// `known` is the fingerprint of the files as the preview last had them.
fn rebuild(
    folder: &CourseFolder,
    known: &mut Option<u64>,
    preview: &Preview,
    console: &Console,
) -> Outcome {
    let reading = Fingerprinted(folder, AtomicU64::default());
    let Checked { tally, mut diagnostics, course } =
        verify::check(&reading, folder.as_course(), &());
    // Printing when nothing has changed would go on for ever if the log were inside the course.
    let fingerprint = reading.1.into_inner();
    if known.replace(fingerprint) == Some(fingerprint) {
        return Ok(());
    }
    let course = course.filter(|course| {
        site::try_templates(course).map_err(|fault| diagnostics.push(fault)).is_ok()
    });
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    let errors: Vec<_> = errors.map(|error| error.render(&console.words, false)).collect();
    preview.update(course, errors.join("\n\n"));
    check::conclude(&tally, &diagnostics, false, console)
}
