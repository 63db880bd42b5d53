use accesskit::{Action, Role, TreeId, TreeUpdate};
use bevy::a11y::ActionRequest;
use bevy::ecs::system::RunSystemOnce;

use super::screen::Screen;
use crate::app::platform::desktop::screen_reader::describe_screen;

impl Screen {
    fn tree(&mut self) -> TreeUpdate {
        self.app.world_mut().run_system_once(describe_screen).unwrap()
    }

    fn spoken_focus(&mut self) -> String {
        let tree = self.tree();
        tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap().1.label().unwrap().to_owned()
    }

    fn live_region(&mut self) -> String {
        self.tree()
            .nodes
            .iter()
            .find_map(|(_, node)| node.live().and(node.value()))
            .unwrap()
            .to_owned()
    }

    /// As a screen reader walks them.
    fn spoken_buttons(&mut self) -> Vec<String> {
        let tree = self.tree();
        let node = |id| &tree.nodes.iter().find(|(other, _)| other == id).unwrap().1;
        let buttons =
            tree.nodes[0].1.children().iter().map(node).filter(|node| node.role() == Role::Button);
        buttons.map(|node| node.label().unwrap().to_owned()).collect()
    }

    fn ask_to_click(&mut self, label: &str) -> &mut Self {
        let (target_node, _) =
            self.tree().nodes.into_iter().find(|(_, node)| node.label() == Some(label)).unwrap();
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.wake().settle()
    }
}

#[test]
fn a_screen_reader_follows_the_keyboard() {
    let mut screen = Screen::new("");
    assert_eq!(screen.spoken_focus(), "Cell 5, empty");
    assert_eq!(screen.keys("Up Enter").settle().spoken_focus(), "Cell 2, X");
    assert!(screen.live_region().contains("X played 2. O to move (Player 2)."));
    assert_eq!(screen.keys("4 1 5 3").settle().spoken_focus(), "Rematch");
    assert!(screen.live_region().contains("Player 1 wins. Score: Player 1 (X) 1"));
    assert!(screen.keys("?").settle().live_region().contains("X always goes first."));
    assert_eq!(screen.spoken_focus(), "Help");
    assert!(!screen.spoken_buttons().contains(&"Rematch".to_owned()));
}

#[test]
fn the_window_is_walked_in_reading_order() {
    let mut screen = Screen::new("");
    let starts: Vec<String> = screen
        .keys("9 1")
        .settle()
        .spoken_buttons()
        .iter()
        .map(|label| label.split(',').next().unwrap().to_owned())
        .collect();
    assert_eq!(
        starts.join("/"),
        "Player 1/Player 2/Cell 1/Cell 2/Cell 3/Cell 4/Cell 5/Cell 6/Cell 7/Cell 8/Cell 9/Undo/Hint/New game/Menu"
    );
}

#[test]
fn a_screen_reader_can_press_cells_and_buttons() {
    let mut screen = Screen::new("--variant ultimate");
    assert_eq!(screen.ask_to_click("Board 5, cell 1, empty").moves(), "51");
    assert_eq!(screen.ask_to_click("Board 9, cell 9, empty, not in play").moves(), "51");
    assert_eq!(screen.ask_to_click("Undo").moves(), "");
    screen.ask_to_click("Menu").ask_to_click("Choose a game").ask_to_click("Board: Classic");
    assert_eq!(screen.ask_to_click("Play").spoken_focus(), "Cell 5, empty");
}
