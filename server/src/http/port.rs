//! Bounds an HTTP port's connections, which share the process's file descriptors with the rooms.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep};

use super::TrustedProxies;
use crate::limits::{Connections, Permit};

/// How many connections a port keeps, and for how long.
#[derive(Clone, Copy)]
struct Limits {
    connections: usize,
    connections_per_address: usize,
    /// A connection that has been sent nothing for this long is closed, however slowly it is sending.
    silence: Duration,
    /// A connection that keeps asking must give its place up some time too.
    age: Option<Duration>,
}

const PRIVATE: Limits = Limits {
    connections: 64,
    connections_per_address: 64,
    silence: Duration::from_secs(5),
    age: None,
};
/// A browser opens up to six connections, and a slow link takes a download in long gulps.
const PUBLIC: Limits = Limits {
    connections: 512,
    connections_per_address: 128,
    silence: Duration::from_secs(15),
    age: Some(Duration::from_secs(300)),
};

/// How long a closing connection waits for the rest of a request.
const LINGER: Duration = Duration::from_secs(2);

/// A listener for HTTP that bounds its connections, and their silence.
pub struct Port {
    socket: TcpListener,
    limits: Limits,
    places: Arc<Semaphore>,
    by_address: Connections,
    /// Each speaks for many addresses, so none has one address's limit.
    proxies: TrustedProxies,
}

impl Port {
    /// Takes over a bound socket that only an operator or a developer can reach.
    pub fn new(socket: TcpListener) -> Self {
        Port::with_limits(socket, PRIVATE)
    }

    /// Takes over a bound socket that anyone can reach.
    pub(crate) fn public(socket: TcpListener, proxies: TrustedProxies) -> Self {
        Port { proxies, ..Port::with_limits(socket, PUBLIC) }
    }

    fn with_limits(socket: TcpListener, limits: Limits) -> Self {
        let places = Arc::new(Semaphore::new(limits.connections));
        Port {
            socket,
            limits,
            places,
            by_address: Connections::default(),
            proxies: TrustedProxies::default(),
        }
    }
}

impl Listener for Port {
    type Io = Connection;
    type Addr = SocketAddr;

    /// At its limit it waits for a place. An address that is at its own limit is hung up on.
    async fn accept(&mut self) -> (Connection, SocketAddr) {
        let Limits { connections, connections_per_address, silence, age } = self.limits;
        let place =
            self.places.clone().acquire_owned().await.expect("the semaphore is never closed");
        loop {
            let (stream, address) = Listener::accept(&mut self.socket).await;
            let is_proxy = self.proxies.contains(address.ip());
            let share = if is_proxy { connections } else { connections_per_address };
            let permit = self.by_address.admit(address.ip().into(), connections, share);
            if let Some(permit) = permit {
                let deadline = Box::pin(tokio::time::sleep(silence));
                let connection = Connection {
                    stream,
                    silence,
                    last_deadline: age.map(|age| Instant::now() + age),
                    deadline,
                    is_closing: false,
                    _permit: permit,
                    _place: place,
                };
                return (connection, address);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

pub struct Connection {
    stream: TcpStream,
    silence: Duration,
    last_deadline: Option<Instant>,
    deadline: Pin<Box<Sleep>>,
    is_closing: bool,
    _permit: Permit,
    _place: OwnedSemaphorePermit,
}

impl Connection {
    fn in_time(&mut self, context: &mut Context<'_>) -> io::Result<Pin<&mut TcpStream>> {
        match self.deadline.as_mut().poll(context) {
            Poll::Ready(()) => Err(io::ErrorKind::TimedOut.into()),
            Poll::Pending => Ok(Pin::new(&mut self.stream)),
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.in_time(context)?.poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = self.in_time(context)?.poll_write(context, bytes);
        if written.is_ready() {
            let deadline = Instant::now() + self.silence;
            let deadline = self.last_deadline.map_or(deadline, |last| last.min(deadline));
            self.deadline.as_mut().reset(deadline);
        }
        written
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    /// Reads on until the client closes. A socket that is closed with a refused request's body unread
    /// resets the connection, and the client may then lose the answer that says why.
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        if !self.is_closing {
            ready!(Pin::new(&mut self.stream).poll_shutdown(context))?;
            self.is_closing = true;
            let deadline = self.deadline.deadline().min(Instant::now() + LINGER);
            self.deadline.as_mut().reset(deadline);
        }
        let mut discarded = [0; 4096];
        loop {
            let mut buffer = ReadBuf::new(&mut discarded);
            ready!(self.as_mut().poll_read(context, &mut buffer))?;
            if buffer.filled().is_empty() {
                return Poll::Ready(Ok(()));
            }
        }
    }
}
