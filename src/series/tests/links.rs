//! Invitations as they come out of chat programs.

use proptest::prelude::*;

use super::*;

const LINK: &str = "https://example.org/Play/#live-7k2m9xq4ab-end";

#[test]
fn a_link_survives_what_surrounds_it() {
    let encoded = LINK.replace('#', "%23").replace('/', "%2F").replace(':', "%3A");
    for text in [
        LINK.to_owned(),
        format!("Play me: {LINK}."),
        format!("#games #live-music ({LINK})!"),
        format!("[here]({LINK})"),
        format!("<a href=\"{LINK}\">here</a>"),
        format!("**{LINK}**\r\n"),
        format!("https://example.org/#live-7k2 oops, {LINK}"),
        format!("https://chat.example/out?to={encoded}"),
        LINK.replace('-', "–"),
        LINK.replace("/#", "/index.html?from=chat#"),
        LINK.replace("https://", ""),
        LINK.replace("https", "wss"),
        LINK.to_uppercase().replace("PLAY", "Play"),
    ] {
        assert_eq!(
            text.parse::<Link>().map(|link| link.to_string()).as_deref(),
            Ok(LINK),
            "{text}"
        );
    }
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_fragment_says_so() {
    for length in LINK.find('#').unwrap() + 2..LINK.len() {
        assert_eq!(Link::find(&LINK[..length]), Some(Err(LinkError::CutOff)), "{length}");
    }
}

#[test]
fn a_damaged_link_names_the_damage() {
    assert_eq!(LINK.replace("7k", "7").parse::<Link>(), Err(LinkError::BadCode));
    assert_eq!(LINK.replace("7k", "7u").parse::<Link>(), Err(LinkError::BadCode));
    assert_eq!("#live-7k2m9xq4ab-end".parse::<Link>(), Err(LinkError::BadServer));
    assert_eq!("https://example.org/".parse::<Link>(), Err(LinkError::NotLive));
}

#[test]
fn letters_that_look_like_digits_are_read_as_those() {
    let link =
        |code: &str| format!("https://example.org/#live-{code}-end").parse::<Link>().unwrap();
    assert_eq!(link("oOiIlL9xq4"), link("0011119xq4"));
}

#[test]
fn a_written_game_is_not_an_invitation() {
    for text in ["5 1 9", "1 4 2 5 3#", "#live", "https://example.org/#classic-5-1-end", "a/#"] {
        assert_eq!(Link::find(text), None, "{text}");
    }
}

#[test]
fn a_servers_socket_is_under_its_page() {
    for (page, socket) in [
        ("https://example.org/play", "wss://example.org/play/rooms"),
        ("example.org", "wss://example.org/rooms"),
        ("localhost:8080", "ws://localhost:8080/rooms"),
        ("http://[::1]:8080/index.html#classic-5-end", "ws://[::1]:8080/rooms"),
    ] {
        assert_eq!(page.parse::<ServerUrl>().unwrap().socket("rooms"), socket);
    }
    for page in ["", "ftp://example.org", "http://a b", "http://me@example.org", "http://\x1b"] {
        assert_eq!(page.parse::<ServerUrl>(), Err(LinkError::BadServer), "{page}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_room_is_found_again_in_any_sentence(bits: u128, before in "\\PC*", after in "\\PC*") {
        let link = Link { server: LINK.parse().unwrap(), room: RoomCode::from_bits(bits) };
        prop_assert_eq!(Link::find(&format!("{before} {link} {after}")), Some(Ok(link)));
    }
}

#[test]
fn an_address_of_this_computer_is_known_in_any_spelling() {
    let is_loopback = |text: &str| text.parse::<ServerUrl>().unwrap().is_loopback();
    for own in ["127.0.0.1", "127.0.0.1:8080", "LocalHost:80/play", "[::1]", "http://[::1]:8080/"] {
        assert!(is_loopback(own), "{own}");
    }
    for other in ["192.168.1.127:8080", "localhost.example.org", "example.org/localhost", "[::2]"] {
        assert!(!is_loopback(other), "{other}");
    }
}
