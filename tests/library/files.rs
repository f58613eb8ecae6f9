//! Reading and writing whole files.

use std::fs;

use mazewright::files;
use pretty_assertions::assert_eq;

#[test]
fn a_byte_order_mark_makes_no_difference() {
    for bytes in [&b"2 3"[..], b"\xEF\xBB\xBF2 3", b"\xFF\xFE2\0 \x003\0", b"\xFE\xFF\x002\0 \x003"]
    {
        assert_eq!(files::decode(bytes), "2 3");
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big.txt");
    fs::write(&path, vec![b'#'; 1 << 20]).unwrap();
    assert_eq!(files::read(&path, 1).unwrap().len(), 1 << 20);
    fs::write(&path, vec![b'#'; (1 << 20) + 1]).unwrap();
    assert!(files::read(&path, 1).unwrap_err().ends_with("big.txt: it is larger than 1 MB"));
}

#[test]
fn a_write_that_fails_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    files::write(&folder.path().join("map.txt"), "X").unwrap();
    assert!(files::write(&folder.path().join("no/such.txt"), "X").is_err());
    assert!(files::write(folder.path(), "X").is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_private_file_stays_private_and_a_protected_one_stays_as_it_is() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    files::write(&file, "first").unwrap();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
    assert!(files::write(&file, "second").unwrap_err().to_string().ends_with("it is read-only"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "first");
}
