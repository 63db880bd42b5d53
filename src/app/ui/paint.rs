//! Turns phrases, inks, types and icons into text, colours, fonts and images.

use bevy::asset::AssetEventSystems;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed, UiSystems};

use super::widgets::{ACCENT, ButtonLook, Icon, OnButton, Pen, Spoken, Surface, Words};
use crate::app::Step;
use crate::app::rendering::{Picture, Pictures};
use crate::app::theme::{CurrentLanguage, Ink, Layout, OwnFont, Palette, Side, Tone, Type};

/// So many letters fit on a line of the narrowest paragraph.
const LONGEST_TIE: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restyle::<Add>).add_observer(restyle::<Remove>);
    let focus_changed = resource_changed::<InputFocus>
        .or_eager(resource_changed::<InputFocusVisible>)
        .or_eager(resource_changed::<Palette>);
    app.add_systems(
        Update,
        (
            (style_buttons, paint_pens, paint_surfaces).chain(),
            (set_fonts, write_words, label_controls),
            ring_focus.run_if(focus_changed),
        )
            .in_set(Step::Paint),
    );
    // Images are painted at the size of their node, which layout has only now worked out.
    app.add_systems(
        PostUpdate,
        (paint_icons, paint_pictures).after(UiSystems::Layout).before(AssetEventSystems),
    );
}

/// Bevy's widgets say how a button stands with marker components, whose coming and going is no change.
fn restyle<E: EntityEvent>(
    event: On<E, (Pressed, Checked, InteractionDisabled)>,
    mut looks: Query<&mut ButtonLook>,
) {
    if let Ok(mut look) = looks.get_mut(event.event_target()) {
        look.set_changed();
    }
}

fn style_buttons(
    mut buttons: Query<
        (
            Entity,
            &ButtonLook,
            &Hovered,
            Has<Pressed>,
            Has<Checked>,
            Has<InteractionDisabled>,
            &mut Surface,
            &mut Node,
        ),
        Or<(Changed<ButtonLook>, Changed<Hovered>)>,
    >,
    children: Query<&Children>,
    mut pens: Query<(&mut Pen, Has<Icon>), With<OnButton>>,
) {
    for (entity, &look, hovered, is_pressed, is_chosen, is_disabled, mut surface, mut node) in
        &mut buttons
    {
        let is_touched = hovered.get() || is_pressed;
        let lit = |side: Side| (side.ink(Tone::Tint), side.ink(Tone::Full), Ink::Text);
        let (fill, edge, pen) = if is_disabled {
            (Ink::Clear, Ink::Button, Ink::FaintText)
        } else if is_chosen {
            lit(Side::First)
        } else {
            match (look, is_touched) {
                (ButtonLook::Card(Some(side)), _) => lit(side),
                (ButtonLook::Card(None), false) => (Ink::Tile, Ink::Button, Ink::Text),
                (ButtonLook::Card(None), true) => (Ink::Tile, Ink::Edge, Ink::Text),
                (ButtonLook::Strong, false) => (Ink::Text, Ink::Clear, Ink::Background),
                (ButtonLook::Strong, true) => (Ink::StrongHovered, Ink::Clear, Ink::Background),
                (ButtonLook::Plain, false) => (Ink::Button, Ink::Clear, Ink::Text),
                (ButtonLook::Flat, false) => (Ink::Clear, Ink::Clear, Ink::Text),
                (ButtonLook::Plain | ButtonLook::Flat, true) => {
                    (Ink::ButtonHovered, Ink::Clear, Ink::Text)
                }
            }
        };
        let edge = if is_pressed { Ink::Edge } else { edge };
        // Where a border meets a dark fill, Bevy leaves a light seam.
        if look == ButtonLook::Strong {
            node.reborrow().map_unchanged(|node| &mut node.border).set_if_neq(UiRect::ZERO);
        }
        surface.set_if_neq(Surface { fill, edge: if edge == Ink::Clear { fill } else { edge } });
        let mut content = pens.iter_many_mut(children.iter_descendants(entity));
        while let Some((mut content, is_icon)) = content.fetch_next() {
            let is_accented = is_icon && look == ButtonLook::Card(None) && !is_disabled;
            content.set_if_neq(Pen(if is_accented { ACCENT } else { pen }));
        }
    }
}

fn paint_pens(
    palette: Res<Palette>,
    mut pens: Query<(Ref<Pen>, AnyOf<(&mut TextColor, &mut TextShadow, &mut ImageNode)>)>,
) {
    for (pen, (text, shadow, image)) in
        pens.iter_mut().filter(|(pen, _)| pen.is_changed() || palette.is_changed())
    {
        let color = palette.color(pen.0);
        text.into_iter().for_each(|mut text| text.0 = color);
        shadow.into_iter().for_each(|mut shadow| shadow.color = palette.second_coat(pen.0));
        image.into_iter().for_each(|mut image| image.color = color);
    }
}

fn paint_surfaces(
    palette: Res<Palette>,
    mut nodes: Query<(Ref<Surface>, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (surface, mut background, mut border) in &mut nodes {
        if surface.is_changed() || palette.is_changed() {
            background.0 = palette.color(surface.fill);
            *border = BorderColor::all(palette.color(surface.edge));
        }
    }
}

fn write_words(language: Res<CurrentLanguage>, mut texts: Query<(Ref<Words>, &mut Text)>) {
    for (words, mut text) in &mut texts {
        if words.is_changed() || language.is_changed() {
            // Every change has a text laid out again.
            let said = language.say(&words.0);
            let paragraphs: Vec<_> = said.split('\n').map(tie_last_words).collect();
            text.set_if_neq(Text(paragraphs.join("\n")));
        }
    }
}

/// Alone on a last line, a short word would look stranded. A label has to stay free to wrap.
fn tie_last_words(paragraph: &str) -> String {
    let words: Vec<_> = paragraph.split(' ').collect();
    match words[..] {
        [_, _, _, .., before, last]
            if before.chars().chain(last.chars()).count() <= LONGEST_TIE =>
        {
            format!("{}\u{a0}{last}", words[..words.len() - 1].join(" "))
        }
        _ => paragraph.to_owned(),
    }
}

fn label_controls(
    mut commands: Commands,
    language: Res<CurrentLanguage>,
    controls: Query<(Entity, Ref<Spoken>)>,
) {
    for (entity, spoken) in &controls {
        if spoken.is_changed() || language.is_changed() {
            commands.entity(entity).insert(AccessibleLabel(language.say(&spoken.0)));
        }
    }
}

fn set_fonts(layout: Res<Layout>, mut texts: Query<(Ref<Type>, Option<&OwnFont>, &mut TextFont)>) {
    for (style, own, mut font) in
        texts.iter_mut().filter(|(style, ..)| style.is_changed() || layout.is_changed())
    {
        let usual = style.font(style.size(&layout));
        let source = own.map_or(&usual.font, |own| &own.0).clone();
        font.set_if_neq(TextFont { font: source, ..usual });
    }
}

fn ring_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    palette: Res<Palette>,
    ringed: Query<Entity, With<Outline>>,
    buttons: Query<&ButtonLook>,
) {
    ringed.iter().for_each(|entity| _ = commands.entity(entity).remove::<Outline>());
    if let Some(entity) = focus.get().filter(|_| visible.0)
        && let Ok(&look) = buttons.get(entity)
    {
        // It lies inside the button, clear of its neighbours, and so a dark button needs a light one.
        let (inset, ink) =
            if look == ButtonLook::Strong { (5, Ink::Background) } else { (3, Ink::Text) };
        let width = if look == ButtonLook::Strong { 2 } else { 3 };
        commands.entity(entity).insert(Outline::new(px(width), px(-inset), palette.color(ink)));
    }
}

fn paint_icons(
    mut pictures: Pictures,
    mut icons: Query<
        (&Icon, &ComputedNode, &mut ImageNode),
        Or<(Changed<Icon>, Changed<ComputedNode>)>,
    >,
) {
    for (icon, node, mut image) in &mut icons {
        image.image = pictures.glyph(icon.0, node.size.x);
    }
}

/// The size that a picture was last painted at.
#[derive(Component, PartialEq)]
struct PaintedAt(Vec2);

fn paint_pictures(
    mut commands: Commands,
    palette: Res<Palette>,
    mut pictures: Pictures,
    mut nodes: Query<(Entity, Ref<Picture>, &ComputedNode, Option<&PaintedAt>, &mut ImageNode)>,
) {
    for (entity, picture, node, painted_at, mut image) in &mut nodes {
        if picture.is_changed() || palette.is_changed() || painted_at != Some(&PaintedAt(node.size))
        {
            image.image = pictures.picture(&picture, node.size, *palette);
            commands.entity(entity).insert(PaintedAt(node.size));
        }
    }
}
