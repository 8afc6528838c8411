//! Reading and writing files.

use std::{io, path::Path};

use tumbledown::files::{Disk, Draft, Existing};
use tumbledown_request::{FailureKind, Host, MIB, Result, Wanted, decode};

use crate::support::Sandbox;

fn write(path: &Path, existing: Existing, bytes: &[u8]) -> Result {
    let mut draft = Draft::new(path, existing)?;
    draft.fill(&|out| Ok(out.write_all(bytes)?))?;
    draft.publish()
}

fn read_log(path: &Path) -> Result<String> {
    Disk.text(Wanted {
        name: path.as_os_str(),
        what: "log",
        most_bytes: MIB,
    })
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_usual_encoding_and_line_end_reads_the_same() {
    let saved = [
        "don’t\n3–4\n".into(),
        "\u{feff}don’t\r\n3–4\r\n".into(),
        "don’t\r3–4\r\u{1a}".into(),
        b"don\x92t\r\n3\x964\r\n".to_vec(),
        utf16("\u{feff}don’t\r\n3–4\r\n", u16::to_le_bytes),
        utf16("\u{feff}don’t\n3–4\n", u16::to_be_bytes),
        utf16("don’t\n3–4\n", u16::to_le_bytes),
        utf16("don’t\n3–4\n", u16::to_be_bytes),
    ];
    for bytes in saved {
        assert_eq!(decode(bytes), "don’t\n3–4\n");
    }
}

#[test]
fn a_file_that_is_missing_binary_or_too_large_is_a_wrong_request() {
    let sandbox = Sandbox::new();
    sandbox.write("book.xlsx", b"PK\x03\x04\x14\0\0\0\x08\0");
    sandbox.write("full", vec![b'7'; MIB as usize]);
    sandbox.write("over", vec![b'7'; MIB as usize + 1]);
    let read = |name| read_log(&sandbox.path(name));
    assert_eq!(read("full").unwrap().len() as u64, MIB);
    for (name, reason) in [
        ("none", "cannot read"),
        ("book.xlsx", "not plain text"),
        ("over", "limit of 1 MiB"),
    ] {
        let failure = read(name).unwrap_err();
        let message = failure.to_string();
        assert!(
            message.contains(name) && message.contains(reason),
            "{message}"
        );
        assert_eq!(failure.kind(), FailureKind::WrongRequest);
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_at_the_limit() {
    let failure = read_log("/dev/zero".as_ref()).unwrap_err();
    assert!(failure.to_string().contains("limit of 1 MiB"));
}

#[test]
fn an_existing_file_is_replaced_only_when_asked() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("out", "old").path("out");
    let failure = write(&path, Existing::Keep, b"new").unwrap_err();
    assert!(failure.kind() == FailureKind::WrongRequest && failure.to_string().contains("--force"));
    assert_eq!(sandbox.read("out"), "old");
    write(&path, Existing::Replace, b"new").unwrap();
    assert_eq!(
        (sandbox.read("out"), sandbox.names()),
        ("new".into(), vec!["out".into()])
    );
}

#[test]
fn a_file_that_appears_during_the_work_is_kept() {
    let sandbox = Sandbox::new();
    let mut draft = Draft::new(&sandbox.path("out"), Existing::Keep).unwrap();
    draft.fill(&|out| Ok(out.write_all(b"ours")?)).unwrap();
    sandbox.write("out", "theirs");
    assert_eq!(
        draft.publish().unwrap_err().kind(),
        FailureKind::WrongRequest
    );
    assert_eq!(sandbox.read("out"), "theirs");
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("out", "old").path("out");
    let mut draft = Draft::new(&path, Existing::Replace).unwrap();
    let filled = draft.fill(&|out| {
        out.write_all(&[0; 100_000])?;
        Err(io::Error::from(io::ErrorKind::StorageFull).into())
    });
    assert_eq!(filled.unwrap_err().kind(), FailureKind::Unmet);
    assert_eq!(
        (sandbox.read("out"), sandbox.names()),
        ("old".into(), vec!["out".into()])
    );
}

#[test]
fn a_folder_or_a_path_into_none_is_refused_before_any_work() {
    let sandbox = Sandbox::new();
    for path in [sandbox.path("none/out"), sandbox.path("")] {
        assert_eq!(
            Draft::new(&path, Existing::Replace).unwrap_err().kind(),
            FailureKind::WrongRequest
        );
    }
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_permissions_and_links_to_it() {
    use std::{
        fs,
        os::unix::fs::{PermissionsExt, symlink},
    };

    let sandbox = Sandbox::new();
    let real = sandbox.write("real", "old").path("real");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, sandbox.path("link")).unwrap();
    write(&sandbox.path("link"), Existing::Replace, b"new").unwrap();
    assert_eq!(sandbox.read("real"), "new");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
