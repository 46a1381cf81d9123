use crate::cli::lsp::uri::{beside, escaped, path_on, uri_on};

#[test]
fn a_path_and_its_address_lead_to_each_other() {
    for (is_windows, path, uri) in [
        (false, "/home/zoë/my game/main.rhai", "file:///home/zo%C3%AB/my%20game/main.rhai"),
        (false, r"/a#1/50%/b\c?.rhai", "file:///a%231/50%25/b%5Cc%3F.rhai"),
        (true, r"C:\Users\Zoë\my game\a.rhai", "file:///C:/Users/Zo%C3%AB/my%20game/a.rhai"),
        (true, r"\\school\pupils$\7b\a.rhai", "file://school/pupils%24/7b/a.rhai"),
    ] {
        assert_eq!(uri_on(path, is_windows), uri);
        assert_eq!(path_on(uri, is_windows).as_deref(), Some(path));
    }
}

#[test]
fn each_editors_spelling_is_understood() {
    for (is_windows, uri, path) in [
        (true, "file:///c%3A/game/a.rhai", Some(r"c:\game\a.rhai")),
        (true, "file://C:/game/a.rhai", Some(r"C:\game\a.rhai")),
        (true, "file:////school/7b/a.rhai", Some(r"\\school\7b\a.rhai")),
        (true, "file://localhost/C:/a.rhai", Some(r"C:\a.rhai")),
        (true, "file://localhost/share/a.rhai", Some(r"\\localhost\share\a.rhai")),
        (false, "FILE:/zo%c3%ab/a.rhai", Some("/zoë/a.rhai")),
        (false, "file://localhost/a.rhai", Some("/a.rhai")),
        (false, "file://school/a.rhai", None),
        (false, "git:/game/a.rhai", None),
        (false, "file://", None),
    ] {
        assert_eq!(path_on(uri, is_windows).as_deref(), path, "{uri}");
    }
    assert_eq!(beside("file:///c%3A/g/a.rhai", "bär 2.rhai"), "file:///c%3A/g/b%C3%A4r%202.rhai");
    assert_eq!(escaped("file:///[7b] ä%20/a.rhai"), "file:///%5B7b%5D%20%C3%A4%20/a.rhai");
}
