use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::screen::Screen;

impl Screen {
    fn with_screen_reader(options: &str) -> Self {
        let mut screen = Self::new(options);
        screen.resource::<AccessibilityRequested>().set(true);
        screen.settle();
        screen
    }

    fn spoken_focus(&self) -> &str {
        let focused = self.resource::<InputFocus>().get().unwrap();
        self.app.world().get::<AccessibilityNode>(focused).unwrap().label().unwrap()
    }

    fn spoken_text(&mut self) -> String {
        self.all::<&AccessibilityNode, _>(|node| node.live().and(node.value()).map(str::to_owned))
            .join(" ")
    }

    fn spoken_buttons(&mut self) -> Vec<(Entity, String)> {
        self.all::<(Entity, &AccessibilityNode), _>(|(entity, node)| {
            Some((entity, node.label().filter(|_| node.role() == Role::Button)?.to_owned()))
        })
    }

    fn ask_to_click(&mut self, label: &str) -> &mut Self {
        let (entity, _) =
            self.spoken_buttons().into_iter().find(|(_, other)| other == label).unwrap();
        let target_node = NodeId(entity.to_bits());
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.settle()
    }
}

#[test]
fn a_screen_reader_follows_the_keyboard() {
    let mut screen = Screen::with_screen_reader("");
    assert_eq!(screen.spoken_focus(), "Cell 5, empty");
    assert_eq!(screen.keys("Up Enter").settle().spoken_focus(), "Cell 2, X");
    assert!(screen.spoken_text().contains("X played 2. O to move (Player 2)."));
    assert_eq!(screen.keys("4 1 5 3").settle().spoken_focus(), "Rematch");
    assert!(screen.spoken_text().contains("Player X wins! Score: Player 1 (X) 1"));
    assert!(screen.keys("?").settle().spoken_text().contains("X always goes first."));
    assert_eq!(
        (screen.spoken_focus().to_owned(), screen.spoken_buttons().len()),
        ("Help".into(), 7)
    );
}

#[test]
fn a_screen_reader_can_press_cells_and_buttons() {
    let mut screen = Screen::with_screen_reader("--variant ultimate");
    assert_eq!(screen.ask_to_click("Board 5, cell 1, empty").moves(), "51");
    assert_eq!(screen.ask_to_click("Board 9, cell 9, empty, not in play").moves(), "51");
    assert_eq!(screen.ask_to_click("Undo").moves(), "");
}
