//! Addresses, codes and links as people type and paste them.

use halma_net::{Invitation, ServerAddress};

#[test]
fn a_server_is_read_from_any_way_of_writing_it() {
    for (typed, meant) in [
        ("halma.example", "https://halma.example"),
        (" HTTPS://Halma.Example/ ", "https://halma.example"),
        ("wss://halma.example/ws", "https://halma.example"),
        (
            "halma.example/Games/pad?join=X",
            "https://halma.example/Games",
        ),
        ("http://halma.example/index.html#x", "http://halma.example"),
        ("192.168.1.5:8080", "http://192.168.1.5:8080"),
        ("192.168.1.5", "http://192.168.1.5"),
        ("ws://[::1]:8080/", "http://[::1]:8080"),
        ("study.local", "http://study.local"),
        ("localhost", "http://localhost"),
    ] {
        let read: ServerAddress = typed.parse().unwrap();
        assert_eq!(read.to_string(), meant);
        assert_eq!(meant.parse(), Ok(read));
    }
    let long = "a".repeat(400);
    for wrong in [
        "",
        "https://",
        "ftp://a.b",
        "a b",
        "me@a.b",
        "a.b/\r\nX: y",
        &long,
    ] {
        assert!(wrong.parse::<ServerAddress>().is_err(), "{wrong:?}");
    }
}

#[test]
fn an_invitation_is_a_code_or_a_link_in_a_message() {
    for (text, server) in [
        ("bcdf ghjk", None),
        ("BCDF-GHJK\n", None),
        (
            "https://a.example/?join=BCDFGHJK",
            Some("https://a.example"),
        ),
        (
            "Play! (https://a.example/pad?x=1&join=bcdf-ghjk).",
            Some("https://a.example"),
        ),
        (
            "https://a.example/?server=https%3A%2F%2Fb.example%3A8443&join=BCDFGHJK",
            Some("https://b.example:8443"),
        ),
    ] {
        let read: Invitation = text.parse().unwrap();
        assert_eq!(read.code.as_str(), "BCDFGHJK");
        assert_eq!(read.server.map(|at| at.to_string()).as_deref(), server);
    }
    for wrong in [
        "",
        "ABCD-EFGH",
        "d1-e5 n1-m5",
        "https://a.example/?join=",
        "join=?",
    ] {
        assert!(wrong.parse::<Invitation>().is_err(), "{wrong:?}");
    }
}
