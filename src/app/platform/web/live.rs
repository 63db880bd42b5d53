//! Live play from the page, over its WebSocket, on the server that the page came from.

use std::cell::RefCell;
use std::collections::VecDeque;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{inbox, page};
use crate::app::rules::{Sheet, Wire};
use crate::app::ui::InviteFriend;
use crate::online::{Client, SocketEvent};
use crate::series::{Intent, Invitation};

thread_local! {
    static HEARD: RefCell<VecDeque<SocketEvent>> = const { RefCell::new(VecDeque::new()) };
}

pub(super) fn plugin(app: &mut App) {
    let mut address = None;
    app.insert_non_send(Wire(Box::new(move |client| next_event(client, &mut address))));
    app.add_observer(invite);
}

/// `what` is `open`, `close`, or `message` with its text.
#[wasm_bindgen]
pub fn hear(what: &str, text: String) {
    HEARD.with_borrow_mut(|heard| {
        heard.push_back(match what {
            "open" => SocketEvent::Opened,
            "close" => SocketEvent::Closed,
            _ => SocketEvent::Text(text),
        });
    });
    inbox::wake();
}

fn next_event(client: &mut Client, address: &mut Option<String>) -> Option<SocketEvent> {
    if client.address() != address.as_deref() {
        *address = client.address().map(str::to_owned);
        page::keep_open(client.address());
        HEARD.take();
    }
    client.outgoing().iter().for_each(|text| page::send(text));
    let event = HEARD.with_borrow_mut(VecDeque::pop_front)?;
    // Only now, so that nothing meant for one socket goes out on the next.
    if matches!(event, SocketEvent::Closed) {
        page::reconnect_soon();
    }
    Some(event)
}

fn invite(
    wish: On<InviteFriend>,
    mut intents: MessageWriter<Intent>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    if let Ok(server) = page::home().parse() {
        let InviteFriend { variant, play_as } = *wish;
        intents.write(Intent::Invite(Invitation { server, is_hosted: false, variant, play_as }));
        sheet.set(Sheet::Invite);
    }
}
