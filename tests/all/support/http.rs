//! An HTTP client for the admin port, and a stand-in for the servers that ours calls.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

/// Gives the status and the body.
pub fn request(
    address: &str,
    method: &str,
    path: &str,
    secret: Option<&str>,
    body: &str,
) -> (u16, String) {
    let agent: ureq::Agent =
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let mut request =
        ureq::http::Request::builder().method(method).uri(format!("http://{address}{path}"));
    if let Some(secret) = secret {
        request = request.header("Authorization", format!("Bearer {secret}"));
    }
    let mut response =
        agent.run(request.header("Content-Type", "application/json").body(body).unwrap()).unwrap();
    (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
}

pub fn get(address: &str, path: &str) -> (u16, String) {
    request(address, "GET", path, None, "")
}

/// A metric that has not been counted yet is 0.
pub fn metric(address: &str, name: &str) -> f64 {
    let metrics = get(address, "/metrics").1;
    metrics
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
        .unwrap_or(0.0)
}

pub struct Request {
    pub method: String,
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    pub body: String,
    pub stream: TcpStream,
}

impl Request {
    fn read(stream: TcpStream) -> Option<Request> {
        let mut reader = BufReader::new(stream.try_clone().ok()?);
        let head: Vec<_> = reader
            .by_ref()
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .collect();
        let mut words = head.first()?.split(' ').map(String::from);
        let headers: BTreeMap<_, _> = head
            .iter()
            .filter_map(|line| line.split_once(": "))
            .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
            .collect();
        let mut body =
            vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        Some(Request {
            method: words.next()?,
            path: words.next()?,
            headers,
            body: String::from_utf8(body).ok()?,
            stream,
        })
    }

    pub fn answer(mut self, status: u16) {
        write!(
            self.stream,
            "HTTP/1.1 {status} X\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{{}}"
        )
        .ok();
    }
}

/// Serves one request at a time on `listener`, for as long as the tests run.
pub fn stand_in(listener: TcpListener, mut handle: impl FnMut(Request) + Send + 'static) {
    std::thread::spawn(move || {
        listener.incoming().flatten().filter_map(Request::read).for_each(&mut handle)
    });
}
