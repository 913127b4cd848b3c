use crate::live::invite::{Invite, InviteError, Key};

fn key() -> Key {
    Key::new(0x0012_3456_789a_bc20)
}

#[test]
fn an_invite_is_found_in_a_message_however_it_is_written() {
    for address in ["192.168.1.20:7223", "[fd00::1]:7223", "ada-laptop.local:80"] {
        let invite = Invite { address: address.to_owned(), key: key() };
        let spoken =
            key().to_string().to_lowercase().replace('-', "").replace('0', "o").replace('1', "l");
        for message in [
            invite.message(),
            format!("http://{invite}/"),
            format!("请加入{invite}吧"),
            format!("игра{invite}тут"),
            format!("Race me, and/or watch!\n`{invite}`."),
            format!("({address}/{spoken})"),
        ] {
            assert_eq!(Invite::find(&message).as_ref(), Ok(&invite), "{message}");
        }
    }
}

#[test]
fn any_one_wrong_character_of_the_key_is_noticed() {
    let right = key().to_string();
    for (index, character) in right.char_indices().filter(|&(_, c)| c != '-') {
        for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&c| c != character) {
            let wrong = format!("{}{other}{}", &right[..index], &right[index + 1..]);
            assert_eq!(Invite::find(&format!("ada:1/{wrong}")), Err(InviteError::Key(wrong)));
        }
    }
}

#[test]
fn a_key_holds_55_random_bits() {
    assert!((0..55).all(|bit| Key::new(1 << bit) != Key::new(0)));
}

#[test]
fn a_wrong_address_is_named_and_other_text_is_no_invite() {
    for address in ["192.168.1:7223", "192.168.1.20", "ada:99999"] {
        let found = Invite::find(&format!("{address}/{}", key()));
        assert_eq!(found, Err(InviteError::Address(address.to_owned())));
    }
    for text in ["", "https://example.org:8080/a-b-c", "localhost:8080/index", "3/4"] {
        assert_eq!(Invite::find(text), Err(InviteError::NotFound), "{text}");
    }
}
