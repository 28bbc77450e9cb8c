//! `ubao serve`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::support::{Sandbox, lesson};

pub(crate) struct Server(Child, String);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn response(mut stream: TcpStream) -> String {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

impl Server {
    pub(crate) fn start(sandbox: &Sandbox, course: &str) -> Self {
        let mut child = sandbox
            .command(&["serve", course, "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let address = lines
            .find_map(|line| Some(line.split("http://").nth(1)?.split('/').next()?.to_owned()));
        Self(child, address.unwrap())
    }

    fn send(&self, path: &str, host: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream
    }

    fn ask(&self, path: &str, host: &str) -> String {
        response(self.send(path, host))
    }

    pub(crate) fn get(&self, path: &str) -> String {
        self.ask(path, &self.1)
    }

    /// The address at which the page waits for the next version.
    fn version(&self) -> String {
        self.get("/").split("data-wait=\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
    }

    /// Saves the lesson as an editor would, and waits as the page does.
    fn save(&self, sandbox: &Sandbox, step: &str) -> String {
        let version = self.version();
        sandbox.write("c/.a.tmp", lesson(&[step]));
        std::fs::rename(sandbox.path("c/.a.tmp"), sandbox.path("c/a.yaml")).unwrap();
        self.get(&version);
        self.get("/en/a.html")
    }
}

#[test]
fn it_rebuilds_on_save_and_keeps_the_last_good_build_under_errors() {
    let sandbox = Sandbox::with(&[("c/a.yaml", &lesson(&["text: First, play: A1L"]))]);
    let server = Server::start(&sandbox, "c");
    assert!(server.1.starts_with("127.0.0.1:") && server.get("/").contains("illegal-move"));
    assert!(server.save(&sandbox, "text: Second").contains("Second"));
    let page = server.save(&sandbox, "text: Third, play: <b>");
    assert!(page.contains("<p>Second") && page.contains("bad-move") && !page.contains("play: <b>"));

    // A site built inside the course is not a change, so the next save is the next version.
    server.save(&sandbox, "text: Fourth");
    let number = || server.version().rsplit('/').next().unwrap().parse::<u128>().unwrap();
    let before = number();
    sandbox.run("build c --out c/site").exits(0);
    assert!(!server.save(&sandbox, "text: Fifth").contains("role=\"alert\""));
    assert_eq!(number(), before + 1);
}

#[test]
fn it_serves_the_files_that_a_build_writes() {
    let sandbox = Sandbox::with(&[
        ("c/a.yaml", &lesson(&["play: A6L, text: '![x](x.svg)'"])),
        ("c/x.svg", "<svg/>"),
    ]);
    sandbox.run("build c").exits(0);
    let server = Server::start(&sandbox, "c");
    for (path, bytes) in sandbox.tree("site").into_iter().filter(|(path, _)| !path.starts_with('.'))
    {
        let built = String::from_utf8(bytes).unwrap();
        assert!(
            server.get(&format!("/{path}")).contains(built.split("</body>").next().unwrap()),
            "{path}"
        );
    }
}

#[test]
fn it_serves_nothing_but_the_site() {
    let sandbox = Sandbox::with(&[
        ("c/a.yaml", &lesson(&["text: Hello"])),
        ("c/notes.txt", "secret"),
        ("notes.txt", "secret"),
    ]);
    let server = Server::start(&sandbox, "c");
    for path in
        ["/a.yaml", "/notes.txt", "/../notes.txt", "/%2e%2e/notes.txt", "/en/../../notes.txt"]
    {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(server.get("/assets/ubao.css").contains("text/css"));
    assert!(server.ask("/", "elsewhere.example").starts_with("HTTP/1.0 403"));
}

#[test]
fn it_answers_200_requests_at_once_while_it_rebuilds() {
    let sandbox = Sandbox::with(&[("c/a.yaml", &lesson(&["text: Saved 0, play: A6L"]))]);
    let server = Server::start(&sandbox, "c");
    // As many pages wait for the next version, and hold nobody up.
    let version = server.version();
    let waiting: Vec<_> = (0..200).map(|_| server.send(&version, &server.1)).collect();
    assert!(server.get("/en/a.html").contains("Saved 0"));
    std::thread::scope(|scope| {
        let asking: Vec<_> = (0..200).map(|_| server.send("/en/a.html", &server.1)).collect();
        scope.spawn(|| {
            for number in 1..=5 {
                let said = format!("Saved {number}");
                assert!(server.save(&sandbox, &format!("text: {said}, play: A6L")).contains(&said));
            }
        });
        for page in asking.into_iter().map(response) {
            assert!(
                page.starts_with("HTTP/1.0 200")
                    && page.contains("Saved ")
                    && page.trim_end().ends_with("</html>")
            );
        }
    });
    for answer in waiting.into_iter().map(response) {
        assert!(
            answer.starts_with("HTTP/1.0 200")
                && !version.ends_with(answer.lines().last().unwrap())
        );
    }
}

#[cfg(unix)]
#[test]
fn it_follows_a_folder_that_is_replaced_and_a_file_that_is_linked() {
    let saying = |text: &str| lesson(&[&format!("text: {text}")]);
    let sandbox =
        Sandbox::with(&[("c/a.yaml", &saying("First")), ("elsewhere.yaml", &saying("Second"))]);
    let server = Server::start(&sandbox, "c");
    // A change may come as several versions, and each wait ends by itself.
    let comes_to_say = |text: &str| {
        (0..4).any(|_| {
            let version = server.version();
            let says_it = server.get("/en/a.html").contains(text);
            if !says_it {
                server.get(&version);
            }
            says_it
        })
    };
    std::fs::create_dir(sandbox.path("new")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("elsewhere.yaml"), sandbox.path("new/a.yaml")).unwrap();
    std::fs::rename(sandbox.path("c"), sandbox.path("old")).unwrap();
    std::fs::rename(sandbox.path("new"), sandbox.path("c")).unwrap();
    assert!(comes_to_say("Second"));
    sandbox.write("elsewhere.yaml", saying("The third"));
    assert!(comes_to_say("The third"));
    assert!(server.save(&sandbox, "text: Fourth").contains("Fourth"));
}
