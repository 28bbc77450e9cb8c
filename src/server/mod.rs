//! The preview: a web server on this machine alone, and a watch on the course's files.

mod http;
mod noted;
mod preview;
mod watch;

pub(crate) use http::Server;
pub(crate) use noted::Noted;
pub(crate) use preview::Preview;
pub(crate) use watch::{Stamp, Watch};
