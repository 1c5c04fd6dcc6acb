//! WebTransport on the server's port, from a client that spells out its own bytes. Real browsers are in `tests/browser`.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use quinn::crypto::rustls::QuicClientConfig;
use quinn::{Connection, ConnectionError, RecvStream, SendStream};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};
use tickseal_netcode::wire::Packet;
use tickseal_quic::http3::{Opening, Progress};
use tickseal_quic::{BrowserCertificates, Carrier, Certificate, ServerEndpoint};
use tickseal_tests::decoders::http3::{
    CONTROL, STREAM_HEADER, connect as request_session, request,
};

use super::links::within_timeout;
use super::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// The tests look at the certificate themselves.
#[derive(Debug)]
struct AnyCertificate;

type Checked = Result<HandshakeSignatureValid, rustls::Error>;

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Checked {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Checked {
        Ok(HandshakeSignatureValid::assertion())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        tickseal_quic::tls_provider().signature_verification_algorithms.supported_schemes()
    }
}

async fn dial(address: SocketAddr, name: &str) -> Connection {
    let mut tls = rustls::ClientConfig::builder_with_provider(tickseal_quic::tls_provider().into())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .unwrap()
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(AnyCertificate))
        .with_no_client_auth();
    tls.alpn_protocols = vec![b"h3".into()];
    let config = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).unwrap()));
    let endpoint = tickseal_quic::client_endpoint("127.0.0.1:0".parse().unwrap()).unwrap();
    endpoint.connect_with(config, address, name).unwrap().await.unwrap()
}

fn hash_shown(connection: &Connection) -> String {
    let chain = connection.peer_identity().unwrap().downcast::<Vec<CertificateDer>>().unwrap();
    hex::encode(ring::digest::digest(&ring::digest::SHA256, &chain[0]))
}

/// Its streams must stay open for as long as the session does.
struct Session {
    connection: Connection,
    _control: SendStream,
    request: (SendStream, RecvStream),
    messages: (SendStream, RecvStream),
}

async fn open_session(address: SocketAddr) -> Session {
    let connection = dial(address, "127.0.0.1").await;
    let mut control = connection.open_uni().await.unwrap();
    control.write_all(CONTROL).await.unwrap();
    let mut request = connection.open_bi().await.unwrap();
    request.0.write_all(&request_session()).await.unwrap();
    let mut response = [0; 5];
    request.1.read_exact(&mut response).await.unwrap();
    // HEADERS, whose first field is entry 25 of the static table: `:status: 200`.
    assert_eq!((response[0], response[4]), (0x1, 0xc0 | 25));
    let mut messages = connection.open_bi().await.unwrap();
    messages.0.write_all(&[STREAM_HEADER, b"\x02\0\0\0hi"].concat()).await.unwrap();
    Session { connection, _control: control, request, messages }
}

#[test]
fn a_session_carries_packets_both_ways_through_rotations_and_a_tickets_hashes_outlast_one() {
    within_timeout(async {
        let (folder, start) = (tempfile::tempdir().unwrap(), SystemTime::now());
        let native = Certificate::load_or_create(&folder.path().join("native")).unwrap();
        let certificates = Arc::new(BrowserCertificates::open(folder.path(), None, start).unwrap());
        let hashes = |certificates: &BrowserCertificates| -> Vec<_> {
            certificates.hashes_for(None).iter().map(ToString::to_string).collect()
        };
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let address = socket.local_addr().unwrap();
        let endpoint = ServerEndpoint::new(Carrier::Udp(socket), &native, certificates.clone());
        let (answers, mut answered) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(endpoint.unwrap().run(
            move |incoming| drop(answers.send(incoming.answer().unwrap())),
            std::future::pending::<()>(),
        ));
        let mut session = open_session(address).await;
        let (link, mut reader) = answered.recv().await.unwrap();
        assert_eq!(reader.next().await, Ok(Packet::Message(b"hi".into())));

        let mut shown = vec![hash_shown(&session.connection)];
        for day in (5..=15).step_by(5) {
            let ticket = hashes(&certificates);
            certificates.rotate(start + DAY * day).unwrap();
            shown.push(hash_shown(&dial(address, "127.0.0.1").await));
            assert_eq!(ticket, shown[shown.len() - 2..]);
            let restarted = BrowserCertificates::open(folder.path(), None, start + DAY * day);
            assert_eq!(hashes(&restarted.unwrap()), hashes(&certificates));

            session
                .connection
                .send_datagram([&[0][..], &[day as u8; 1000]].concat().into())
                .unwrap();
            assert_eq!(reader.next().await, Ok(Packet::Datagram(vec![day as u8; 1000])));
            link.send(Packet::Datagram(vec![7]));
            assert_eq!(session.connection.read_datagram().await.unwrap(), [0, 7][..]);
        }
        shown.dedup();
        assert_eq!((shown.len(), files_in(folder.path()).len()), (4, 3));

        link.send(Packet::Message(b"bye".into()));
        drop(link);
        assert_eq!(session.messages.1.read_to_end(64).await.unwrap(), b"\x03\0\0\0bye");
        session.request.0.finish().unwrap();
        let ConnectionError::ApplicationClosed(close) = session.connection.closed().await else {
            panic!()
        };
        assert_eq!(close.error_code.into_inner(), 0x100);
    });
}

#[test]
fn an_operators_certificate_is_shown_for_its_own_names_unless_it_is_self_signed() {
    let key = rcgen::KeyPair::generate().unwrap();
    let leaf = rcgen::CertificateParams::new(["*.example.com".to_owned()]).unwrap();
    let mut authority = rcgen::CertificateParams::default();
    authority.distinguished_name.push(rcgen::DnType::CommonName, "An authority");
    let authority = rcgen::Issuer::new(authority, rcgen::KeyPair::generate().unwrap());
    for (made, is_trusted) in
        [(leaf.signed_by(&key, &authority), true), (leaf.self_signed(&key), false)]
    {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("chain.pem");
        std::fs::write(&file, made.unwrap().pem() + key.serialize_pem().as_str()).unwrap();
        let server = embedded(&drift(), &format!("cert_file = '{}'", text(&file)));
        within_timeout(async {
            for name in ["play.example.com", "example.org", "127.0.0.1"] {
                let shown = hash_shown(&dial(server.address(), name).await);
                let (_, pinned) = http::get(
                    &server.admin_address().to_string(),
                    &format!("/certificates/{name}"),
                );
                assert_eq!(pinned.ends_with("[]}"), is_trusted && name == "play.example.com");
                let is_operators = is_trusted && name == "play.example.com";
                assert_eq!(shown == server.fingerprint().to_string(), is_operators, "{name}");
                assert_eq!(pinned.contains(&shown), !is_operators, "{name}");
            }
        });
    }
}

#[test]
fn an_opening_may_come_in_any_pieces_and_with_either_stream_first() {
    let request = [b"\x21\x03abc", &request_session()[..], b"\x00\x02hi"].concat();
    for size in 1..=request.len() {
        for streams in [[(2, CONTROL), (0, &request)], [(0, &request), (2, CONTROL)]] {
            let mut opening = Opening::default();
            let streams = streams.into_iter().chain([(4, STREAM_HEADER)]);
            let pieces =
                streams.flat_map(|(id, bytes)| bytes.chunks(size).map(move |piece| (id, piece)));
            let mut steps: Vec<_> =
                pieces.map(|(id, piece)| opening.receive(id, piece).unwrap()).collect();
            steps.retain(|step| *step != Progress::Waiting);
            assert_eq!(steps, [Progress::Accept, Progress::Open(Vec::new())]);
        }
    }
}

#[test]
fn a_malformed_opening_is_refused_with_its_code_and_disturbs_no_room() {
    let game = drift();
    let server = embedded(&game, "");
    let mut player = joined(Client::builder(&game, "r", "ada"), &server).unwrap();
    let (sound, endless_extensions) = (request_session(), b"\x21\x01?".repeat(100_000));
    let cases: [(&[u8], &[u8], u64, &str); 12] = [
        (b"\x00\x07\x01\x00", &sound, 0x10a, "does not begin with SETTINGS"),
        (b"\x00\x04\x01\x33", &sound, 0x109, "malformed"),
        (b"\x00\x04\x04\x33\x01\x33\x01", &sound, 0x109, "malformed"),
        (b"\x00\x04\x00", &sound, 0x109, "datagrams"),
        (b"\x01", &sound, 0x103, "no use for"),
        (b"\x00\x04\xff\xff\xff\xff\xff\xff\xff\xff", &sound, 0x107, "longer than"),
        (CONTROL, b"\x01\xbf\xff\xff\xff", 0x107, "longer than"),
        (CONTROL, &endless_extensions, 0x107, "longer than"),
        (CONTROL, b"\x00\x01?", 0x105, "HEADERS"),
        (CONTROL, b"\x01\x03\x00\x00\x80", 0x200, "cannot be decoded"),
        (CONTROL, &request(17, "webtransport"), 0x10b, "no other request"),
        (CONTROL, &request(15, "websocket"), 0x10b, "no other request"),
    ];
    for (control, request, code, said) in cases {
        within_timeout(async {
            let connection = dial(server.address(), "127.0.0.1").await;
            let (request_stream, _response) = connection.open_bi().await.unwrap();
            let mut streams = [connection.open_uni().await.unwrap(), request_stream];
            streams[0].write_all(control).await.ok();
            streams[1].write_all(request).await.ok();
            let ConnectionError::ApplicationClosed(close) = connection.closed().await else {
                panic!("{said}")
            };
            assert_mentions(String::from_utf8_lossy(&close.reason), said);
            assert_eq!(close.error_code.into_inner(), code, "{said}");
        });
        play_ticks(&mut player, 2).unwrap();
    }
    assert_eq!((player.take_notices(), player.quality().desyncs), (vec![], 0));
}
