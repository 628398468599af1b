//! An invitation as text.

use proptest::prelude::*;

use crate::app::{tests::table::Table, *};

fn samples() -> [Invitation; 2] {
    let sockets = vec!["192.168.1.20:40000".parse().unwrap(), "[fd00::1]:40000".parse().unwrap()];
    let nearby = HostAddress { key: Token([3; 32]), sockets, relay: None };
    let far = HostAddress { key: Token([4; 32]), sockets: Vec::new(), relay: Relay::new("relay.example.org") };
    [nearby, far].map(|host| Invitation { host, secret: Token([5; 16]) })
}

#[test]
fn an_invitation_reads_as_a_chat_passes_it_on() {
    for invitation in samples() {
        let text = invitation.to_string();
        let (start, end) = text.split_at(60);
        for passed_on in [
            text.clone(),
            text.to_uppercase(),
            format!("\u{feff} {text}\r\n"),
            format!("Get Tengen 2day, then paste “{text}” and play at 7"),
            format!("来下棋：{text}。"),
            format!("> {start}\r\n> {end}"),
            format!("{start}\u{200b}-\n{end}"),
        ] {
            assert_eq!(passed_on.parse(), Ok(invitation.clone()), "{passed_on}");
        }
    }
}

#[test]
fn an_invitation_that_is_cut_or_mistyped_is_named_as_such() {
    for invitation in samples() {
        let text = invitation.to_string();
        // The last letter may have bits to spare.
        for place in "tengen1".len()..text.len() - 2 {
            assert_eq!(text[..place].parse::<Invitation>(), Err(InvitationError::Damaged));
            let mut mistyped = text.clone();
            mistyped.replace_range(place..=place, if &text[place..=place] == "x" { "y" } else { "x" });
            assert_eq!(mistyped.parse::<Invitation>(), Err(InvitationError::Damaged));
        }
    }
    assert_eq!("tengen2abc".parse::<Invitation>(), Err(InvitationError::Newer));
    assert_eq!("play Tengen with me".parse::<Invitation>(), Err(InvitationError::Missing));
}

#[test]
fn an_invitation_that_is_pasted_anywhere_is_shown_before_anything_is_contacted() {
    let mut table = Table::new();
    table.clipboard = samples()[1].to_string();
    table.ask(FileCommand::Paste);
    let [Dialog::NewGame(form)] = table.session.dialogs() else { panic!("no form") };
    assert!(form.joins());
    assert_eq!(form.distant.invitation(), Ok(samples()[1].clone()));
    assert_eq!(table.link_jobs, []);
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn invitations_never_panic(text in "(tengen1?|[a-z2-7]{0,90}|\\PC{0,4}){0,6}") {
        prop_assert!(text.parse::<Invitation>().is_err());
    }
}
