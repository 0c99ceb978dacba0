//! What a screen reader says of a button.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    prelude::*,
    text::EditableText,
    ui::UiSystems,
};

use super::Chosen;
use crate::{
    game::{input::Action, shell::Locale},
    language::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    // Bevy names a button once, by its last direct child, and clears any other name.
    app.add_systems(
        PostUpdate,
        name.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    );
}

/// The name of a button or a picture whose own words, if it has any, do not say enough.
#[derive(Component)]
#[require(AccessibilityNode(accesskit::Node::new(Role::Image)))]
pub(crate) struct AccessibleName(pub(crate) Phrase);

fn name(
    locale: Res<Locale>,
    children: Query<&Children>,
    texts: Query<&Text>,
    mut nodes: Query<
        (
            Entity,
            Ref<Node>,
            Option<&AccessibleName>,
            Option<Ref<Chosen>>,
            Has<EditableText>,
            &mut AccessibilityNode,
        ),
        Or<(With<Action>, With<AccessibleName>)>,
    >,
) {
    for (entity, node, own_name, chosen, is_a_field, mut accessible) in &mut nodes {
        if node.is_added() || locale.is_changed() {
            let shown = texts.iter_many(children.iter_descendants_depth_first(entity));
            accessible.set_label(match own_name {
                Some(AccessibleName(name)) => locale.language.say(name),
                None => Vec::from_iter(shown.map(|text| text.as_str())).join(", "),
            });
            if is_a_field {
                accessible.set_role(Role::TextInput);
            }
        }
        if let Some(chosen) = chosen.filter(Ref::is_changed) {
            accessible.set_toggled(Toggled::from(chosen.0));
        }
    }
}
