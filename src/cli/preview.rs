//! The preview's web server. It makes each file from the verified course when it is asked for, so it
//! can serve nothing but the site, and a save need not wait for the other pages.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

use crate::i18n::Catalog;
use crate::site::{escape, render_one};
use crate::verify::Course;

/// A page asks this for the version of the site, and gets no answer until that changes.
const WAIT: &str = "/.ubao/wait/";
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone, Default)]
struct State {
    /// The last good one.
    course: Option<Arc<Course>>,
    errors: String,
    version: u128,
}

pub(super) struct Preview {
    state: Mutex<State>,
    changed: Condvar,
    words: Catalog,
}

impl Preview {
    pub(super) fn new(words: &Catalog) -> Self {
        // A page left open by an earlier run must not take this run's site for its own.
        let version = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis());
        Self {
            state: Mutex::new(State { version, ..State::default() }),
            changed: Condvar::new(),
            words: words.clone(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a new version: the course if it is sound, and otherwise its errors.
    pub(super) fn update(&self, course: Option<Course>, errors: String) {
        let mut state = self.state();
        let course = course.map(Arc::new).or(state.course.take());
        *state = State { course, errors, version: state.version + 1 };
        self.changed.notify_all();
    }

    pub(super) fn answer_all(self: Arc<Self>, server: &Server) {
        for request in server.incoming_requests() {
            let preview = Arc::clone(&self);
            std::thread::spawn(move || {
                let (status, kind, body) = preview.answer(&request);
                let headers = [("Content-Type", kind), ("Cache-Control", "no-store")];
                let headers = headers
                    .into_iter()
                    .filter_map(|(name, value)| Header::from_bytes(name, value).ok());
                let response = Response::from_data(body)
                    .with_status_code(status)
                    .with_chunked_threshold(usize::MAX);
                // The browser may have gone.
                _ = request.respond(headers.fold(response, Response::with_header));
            });
        }
    }

    fn answer(&self, request: &Request) -> (u16, &'static str, Vec<u8>) {
        // Another site could point a name of its own at this address, and read the preview.
        let is_local = |host: &str| {
            ["127.0.0.1", "localhost"].contains(&host.split(':').next().unwrap_or_default())
        };
        if request
            .headers()
            .iter()
            .any(|header| header.field.equiv("Host") && !is_local(header.value.as_str()))
        {
            return (403, "text/plain", Vec::new());
        }
        let path = request.url().split(['?', '#']).next().unwrap_or_default();
        if let Some(known) = path.strip_prefix(WAIT) {
            let waited = self.changed.wait_timeout_while(self.state(), LONGEST_WAIT, |state| {
                state.version.to_string() == known
            });
            return (
                200,
                "text/plain",
                waited.unwrap_or_else(PoisonError::into_inner).0.version.to_string().into_bytes(),
            );
        }
        let mut path =
            percent_decode_str(path).decode_utf8_lossy().trim_start_matches('/').to_owned();
        if path.is_empty() || path.ends_with('/') {
            path += "index.html";
        }
        let state = self.state().clone();
        match state.course.as_ref().and_then(|course| render_one(course, &path)) {
            Some(bytes) if !path.ends_with(".html") => (200, media_type(&path), bytes),
            Some(page) => (
                200,
                media_type(&path),
                self.with_reloading(&String::from_utf8_lossy(&page), &state),
            ),
            None => {
                let missing = format!(
                    "<p><a href=\"/\">{}</a></p>",
                    escape(&self.words.word("preview-missing"))
                );
                let page = format!(
                    "<!doctype html><meta charset=\"utf-8\"><title>ubao</title><body>{missing}</body>"
                );
                (
                    if path == "index.html" { 200 } else { 404 },
                    media_type(".html"),
                    self.with_reloading(&page, &state),
                )
            }
        }
    }

    /// A page with the script that reloads it, and any errors laid over it.
    fn with_reloading(&self, page: &str, state: &State) -> Vec<u8> {
        let mut added = format!(
            "<script data-wait=\"{WAIT}{}\">{}</script>",
            state.version,
            include_str!("../../templates/scripts/reload.js")
        );
        if !state.errors.is_empty() {
            let (title, errors) =
                (escape(&self.words.word("preview-errors")), escape(&state.errors));
            added += &format!(
                "<details open role=\"alert\" style=\"position:fixed;z-index:99;inset:auto 0 0;max-height:70vh;overflow:auto;\
                 padding:1em;background:#2b0d0d;color:#fff;border-top:4px solid #e5484d;font:15px/1.4 system-ui\">\
                 <summary style=\"color:#fff\"><b>{title}</b></summary>\
                 <pre style=\"background:none;color:inherit;font:14px/1.4 monospace\">{errors}</pre></details>"
            );
        }
        let (before, after) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
        [before, &added, after].concat().into_bytes()
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "avif" => "image/avif",
        _ => "application/octet-stream",
    }
}
