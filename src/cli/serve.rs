//! `ubao serve`: watching a course, and verifying it again when it changes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use clap::Args;

use super::disk::{CourseFolder, default_course, name_of};
use super::preview::Preview;
use super::watch::{Stamp, Watch};
use super::{Console, Outcome, check};
use crate::diagnostic::{Code, Diagnostic};
use crate::i18n::msg;
use crate::lesson::{Folder, Unread};
use crate::site;
use crate::verify::{self, Checked};

const FIRST_PORT: u16 = 8000;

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
    let mut watch = Watch::new();
    watch
        .follow(&folder.real_root)
        .map_err(|error| failed(&name_of(&path), "cannot-watch", error.to_string()))?;

    let listen = |port| tiny_http::Server::http(("127.0.0.1", port));
    let free = || (FIRST_PORT..FIRST_PORT + 50).find_map(|port| listen(port).ok());
    let server = args.port.map_or_else(|| free().map_or_else(|| listen(0), Ok), listen);
    let server = server.map_err(|error| failed("--port", "cannot-listen", error.to_string()))?;

    let preview = Arc::new(Preview::new(&console.words));
    let mut known = None;
    let mut stamps = rebuild(&folder, &mut known, &preview, console)?;
    console.say(&msg!("serving", address = format!("http://{}/", server.server_addr())))?;
    let answering = Arc::clone(&preview);
    std::thread::spawn(move || answering.answer_all(&server));
    let here = std::env::current_dir().unwrap_or_default();
    loop {
        let was_told = watch.wait(&stamps);
        // The folder that was replaced may be the current one.
        _ = std::env::set_current_dir(&here);
        stamps = match CourseFolder::open(&path) {
            Ok(folder) => {
                if !was_told {
                    // If the new folder can't be watched, it is still looked at.
                    _ = watch.follow(&folder.real_root);
                }
                rebuild(&folder, &mut known, &preview, console)?
            }
            Err(fault) => {
                if known.take().is_some() {
                    preview.update(None, fault.render(&console.words, false));
                    console.warn(&fault);
                }
                vec![Stamp::of(here.join(&path))]
            }
        };
    }
}

/// A folder that takes note of everything that is read from it.
struct Noted<'a> {
    folder: &'a CourseFolder,
    /// Sums up the files' names and bytes, in whatever order they were read.
    fingerprint: AtomicU64,
    stamps: Mutex<Vec<Stamp>>,
}

impl Noted<'_> {
    fn stamp(&self, path: &str) {
        let stamp = Stamp::of(self.folder.name(path).into());
        self.stamps.lock().unwrap_or_else(PoisonError::into_inner).push(stamp);
    }
}

impl Folder for Noted<'_> {
    fn list(&self, folder: &str) -> Vec<String> {
        self.stamp(folder);
        self.folder.list(folder)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Unread> {
        self.stamp(path);
        let read = self.folder.read(path);
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((path, read.as_ref().ok()));
        self.fingerprint.fetch_add(hash, Ordering::Relaxed);
        read
    }

    fn name(&self, path: &str) -> String {
        self.folder.name(path)
    }
}

/// `known` is the fingerprint of the files as the preview last had them. Gives the stamps of
/// all that was read.
fn rebuild(
    folder: &CourseFolder,
    known: &mut Option<u64>,
    preview: &Preview,
    console: &Console,
) -> Result<Vec<Stamp>, Diagnostic> {
    let reading = Noted { folder, fingerprint: AtomicU64::default(), stamps: Mutex::default() };
    let Checked { tally, mut diagnostics, course } =
        verify::check(&reading, folder.as_course(), &());
    // Printing when nothing has changed would go on for ever if the log were inside the course.
    let fingerprint = reading.fingerprint.into_inner();
    let stamps = reading.stamps.into_inner().unwrap_or_else(PoisonError::into_inner);
    if known.replace(fingerprint) == Some(fingerprint) {
        return Ok(stamps);
    }
    let course = course.filter(|course| {
        site::try_templates(course).map_err(|fault| diagnostics.push(fault)).is_ok()
    });
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    let errors: Vec<_> = errors.map(|error| error.render(&console.words, false)).collect();
    preview.update(course, errors.join("\n\n"));
    check::conclude(&tally, &diagnostics, false, console)?;
    Ok(stamps)
}
