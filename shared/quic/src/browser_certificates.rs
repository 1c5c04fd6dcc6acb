//! The certificates that a server shows to browsers.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use rustls::pki_types::ServerName;
use rustls::sign::CertifiedKey;
use webpki::EndEntityCert;

use crate::certificate::{new_pem_with, write_private};
use crate::{Certificate, CertificateError, Fingerprint};

const DAY: Duration = Duration::from_secs(24 * 3600);
/// How long each short-lived certificate is shown.
const PERIOD: Duration = DAY.saturating_mul(5);
/// Each is valid for this long before and after its period, since players' clocks are off. With the
/// period, that stays under the 14 days up to which browsers take a certificate by its hash.
const MARGIN: Duration = DAY.saturating_mul(4);

/// An operator's certificate for the names that it covers, and short-lived ones for all else.
///
/// A browser is given the hash of this period's certificate and of the next one's. So it can dial
/// again after a rotation. Both are kept in a folder, so it can also dial again after a restart.
#[derive(Debug)]
pub struct BrowserCertificates {
    operators: Option<Arc<CertifiedKey>>,
    folder: PathBuf,
    short_lived: Mutex<[ShortLived; 2]>,
}

#[derive(Clone, Debug)]
struct ShortLived {
    period: u32,
    key: Arc<CertifiedKey>,
    pem: String,
}

fn period_at(time: SystemTime) -> u32 {
    let since_epoch = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    (since_epoch.as_secs() / PERIOD.as_secs()) as u32
}

impl BrowserCertificates {
    /// Reads the short-lived certificates for `now` from `folder`, or makes them there.
    /// `operators` is passed over if it is self-signed, since no browser would trust it.
    pub fn open(
        folder: &Path,
        operators: Option<&Certificate>,
        now: SystemTime,
    ) -> Result<Self, CertificateError> {
        let is_issued = |certificate: &&Certificate| {
            EndEntityCert::try_from(&certificate.chain[0])
                .is_ok_and(|parsed| parsed.issuer() != parsed.subject())
        };
        let period = period_at(now);
        let pair = [ShortLived::of(period, folder)?, ShortLived::of(period + 1, folder)?];
        let certificates = BrowserCertificates {
            operators: operators.filter(is_issued).map(Certificate::certified_key).transpose()?,
            folder: folder.into(),
            short_lived: Mutex::new(pair),
        };
        certificates.rotate(now).map(|()| certificates)
    }

    /// Moves on to the certificates for `now`, and brings the folder up to date. Connections that
    /// are open go on as they are. After an error the new ones are still in use, but not yet stored.
    pub fn rotate(&self, now: SystemTime) -> Result<(), CertificateError> {
        let known = self.lock().clone();
        let of_period = |period| match known.iter().find(|known| known.period == period) {
            Some(known) => Ok(known.clone()),
            None => ShortLived::of(period, &self.folder),
        };
        let pair = [of_period(period_at(now))?, of_period(period_at(now) + 1)?];
        *self.lock() = pair.clone();
        self.store(&pair).map_err(|error| {
            CertificateError(format!("cannot store a certificate in {:?}: {error}", self.folder))
        })
    }

    fn store(&self, pair: &[ShortLived; 2]) -> std::io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        let files = pair.each_ref().map(|certificate| file_of(certificate.period, &self.folder));
        for (certificate, file) in pair.iter().zip(&files) {
            if std::fs::read(file).ok().as_deref() != Some(certificate.pem.as_bytes()) {
                write_private(file, certificate.pem.as_bytes())?;
            }
        }
        for entry in std::fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|found| found == "pem") && !files.contains(&path) {
                std::fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// What a browser that dials `host` must pin. It is empty if the browser can check the
    /// certificate as it checks any site's.
    pub fn hashes_for(&self, host: Option<&str>) -> Vec<Fingerprint> {
        match self.operators_for(host) {
            Some(_) => Vec::new(),
            None => self.lock().iter().map(|each| Fingerprint::of(&each.key.cert[0])).collect(),
        }
    }

    pub(crate) fn key_for(&self, host: Option<&str>) -> Arc<CertifiedKey> {
        self.operators_for(host).unwrap_or_else(|| self.lock()[0].key.clone())
    }

    /// A browser that dials an IP address does not say so in its handshake, so only a name counts.
    fn operators_for(&self, host: Option<&str>) -> Option<Arc<CertifiedKey>> {
        let key = self.operators.clone()?;
        let name = ServerName::try_from(host?).ok()?;
        let parsed = EndEntityCert::try_from(&key.cert[0]).ok()?;
        let is_covered = matches!(name, ServerName::DnsName(_))
            && parsed.verify_is_valid_for_subject_name(&name).is_ok();
        is_covered.then(|| key.clone())
    }

    fn lock(&self) -> MutexGuard<'_, [ShortLived; 2]> {
        self.short_lived.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn file_of(period: u32, folder: &Path) -> PathBuf {
    folder.join(format!("{period}.pem"))
}

impl ShortLived {
    /// A file that cannot be used is replaced. That costs no more than a rotation that nobody expected.
    fn of(period: u32, folder: &Path) -> Result<Self, CertificateError> {
        let parse = |pem: String| {
            let key = Certificate::from_pem(&pem).map_err(CertificateError::unusable)?;
            Ok(ShortLived { period, key: key.certified_key()?, pem })
        };
        if let Ok(Ok(stored)) = std::fs::read_to_string(file_of(period, folder)).map(parse) {
            return Ok(stored);
        }
        let start = SystemTime::UNIX_EPOCH + PERIOD * period;
        let made = new_pem_with(|parameters| {
            parameters.not_before = (start - MARGIN).into();
            parameters.not_after = (start + PERIOD + MARGIN).into();
        });
        parse(made.map_err(CertificateError::unusable)?)
    }
}
