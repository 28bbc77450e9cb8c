//! Answering requests.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};

use super::preview::{Preview, WAIT};

const USUAL_PORTS: std::ops::Range<u16> = 8000..8050;
/// The connections that may wait to be taken. Past it, some systems refuse them.
const BACKLOG: u32 = 1_024;
/// The files that are made at once. More requests wait their turn, which bounds the memory.
const MADE_AT_ONCE: usize = 4;

/// A port that is listened on.
pub(crate) struct Server {
    listener: TcpListener,
    runtime: Runtime,
}

impl Server {
    /// With no port given, it takes the first of the usual ones that is free, or else any.
    pub(crate) fn bind(port: Option<u16>) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .max_blocking_threads(MADE_AT_ONCE)
            .enable_all()
            .build()?;
        let listen = |port| {
            let _inside = runtime.enter();
            let socket = TcpSocket::new_v4()?;
            // On Windows this would let two servers share a port, and a restart does not need it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind((Ipv4Addr::LOCALHOST, port).into())?;
            socket.listen(BACKLOG)
        };
        let listener = match port {
            Some(port) => listen(port)?,
            None => USUAL_PORTS
                .into_iter()
                .find_map(|port| listen(port).ok())
                .map_or_else(|| listen(0), Ok)?,
        };
        Ok(Self { listener, runtime })
    }

    pub(crate) fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers requests from now on, on a thread of its own.
    pub(crate) fn start(self, preview: Arc<Preview>) {
        let routes = Router::new()
            .route(&format!("{WAIT}{{version}}"), get(next_version))
            .fallback(get(file))
            .layer(middleware::from_fn(guard))
            .with_state(preview);
        let Self { listener, runtime } = self;
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, routes).into_future()));
    }
}

/// Another site could point a name of its own at this address, and read the preview.
async fn guard(request: Request, next: Next) -> Response {
    let is_local = |host: &HeaderValue| {
        let name = host.to_str().ok().and_then(|host| host.split(':').next());
        matches!(name, Some("127.0.0.1" | "localhost"))
    };
    if !request.headers().get_all(HOST).iter().all(is_local) {
        return StatusCode::FORBIDDEN.into_response();
    }
    ([(CACHE_CONTROL, "no-store")], next.run(request).await).into_response()
}

async fn next_version(State(preview): State<Arc<Preview>>, Path(known): Path<String>) -> String {
    preview.next_version(&known).await.to_string()
}

async fn file(State(preview): State<Arc<Preview>>, uri: Uri) -> Response {
    let mut path =
        percent_decode_str(uri.path()).decode_utf8_lossy().trim_start_matches('/').to_owned();
    if path.is_empty() || path.ends_with('/') {
        path += "index.html";
    }
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let charset = if kind.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    // The front page is there even before the course has first been sound, to show its errors.
    let missing = if path == "index.html" { StatusCode::OK } else { StatusCode::NOT_FOUND };
    match tokio::task::spawn_blocking(move || preview.file(&path)).await {
        Ok(Ok(bytes)) => ([(CONTENT_TYPE, format!("{kind}{charset}"))], bytes).into_response(),
        Ok(Err(page)) => (missing, Html(page)).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
