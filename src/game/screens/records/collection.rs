//! The tabs of the player's page that show what they have collected: feats, charms and keepsakes.

use bevy::prelude::*;
use strum::VariantArray;

use super::player::Facts;
use crate::{
    board::{Gravity, MarkFamily},
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, Exhibit, RecordsAction},
        ui::{self, AccessibleName, Ground, NodeLayout, Type, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::{Family, Scene, SceneChoice},
    records::{Feat, Keepsake, Requirement},
    round::{Charm, Item, Token},
};

fn grid(columns: u16) -> Node {
    Node { grid_auto_rows: GridTrack::flex(1.0), ..ui::equal_columns(columns, 4).elastic() }
}

fn option(exhibit: Exhibit, is_chosen: bool, name: Phrase) -> impl Bundle {
    (ui::tight_option(RecordsAction::Show(exhibit), is_chosen), AccessibleName(name))
}

/// Returns the line under a grid, about the thing that is chosen in it.
fn caption(words: Phrase) -> impl Bundle {
    let room = row(0).fully_centred().padded(8, 0).rounded(10).high(48).rigid();
    (room, Ground(Hue::Bar), children![paragraph(words, Type::Body, Justify::Center)])
}

fn icon_of(feat: Feat) -> Icon {
    match feat {
        Feat::Swift => Icon::Play,
        Feat::Lightning => Icon::Faster,
        Feat::Giant => Icon::Fit,
        Feat::Unshaken => Icon::Item(Item::Shield),
        Feat::Tangle => Icon::Marks(MarkFamily::Locks),
        Feat::Weathervane => Icon::Gravity(Gravity::Outward),
        Feat::Pilgrim => Icon::Family(Family::Journey),
        Feat::Stargazer => Icon::Star,
        Feat::Week => Icon::Checked,
        Feat::Month => Icon::Family(Family::Daily),
        Feat::Earlybird => Icon::Rewind,
        Feat::Slayer => Icon::Family(Family::Versus),
        Feat::Crowd => Icon::Player,
        Feat::Survivor => Icon::Family(Family::Rush),
        Feat::Endless => Icon::Restart,
        Feat::Daredevil => Icon::Item(Item::Bomb),
        Feat::Chorus => Icon::Twins,
        Feat::Jackpot => Icon::Records,
        Feat::Collector => Icon::Folder,
        Feat::Student => Icon::Puzzle,
    }
}

pub(super) fn feats(card: &mut ChildSpawnerCommands, shown: Option<Exhibit>, facts: &Facts) {
    let line = |feat: Feat| {
        let is_earned = facts.progress.has_earned(feat);
        let (ink, style) =
            if is_earned { (Hue::Accent, Type::Strong) } else { (Hue::Idle, Type::Caption) };
        let name = Phrase::of_family("feat", feat);
        let is_chosen = shown == Some(Exhibit::Feat(feat));
        let content = children![ui::tinted_icon(icon_of(feat), 32, ink), text(name.clone(), style)];
        (option(Exhibit::Feat(feat), is_chosen, name), content)
    };
    card.spawn(ui::listed(grid(5), Feat::VARIANTS.iter().copied().map(line)));
    card.spawn(caption(match shown {
        Some(Exhibit::Feat(feat)) => {
            let earned = facts.progress.has_earned(feat).then(|| say!("earned"));
            Phrase::series([Phrase::of_family("deed", feat)].into_iter().chain(earned))
        }
        _ => say!("choose-a-feat"),
    }));
}

pub(super) fn charms(card: &mut ChildSpawnerCommands, shown: Option<Exhibit>, facts: &Facts) {
    let plain = |charm| Token { charm, is_golden: false };
    card.spawn(grid(6)).with_children(|grid| {
        for &charm in Charm::VARIANTS {
            if !facts.progress.has_found(charm) {
                grid.spawn(ui::closed_option(Phrase::verbatim("?")));
                continue;
            }
            let (name, exhibit) = (ui::charms::name(plain(charm)), Exhibit::Charm(charm));
            let content =
                children![ui::charms::picture(plain(charm), 48), text(name.clone(), Type::Small)];
            grid.spawn((option(exhibit, shown == Some(exhibit), name), content));
        }
    });
    card.spawn(caption(match shown {
        Some(Exhibit::Charm(charm)) => ui::charms::line(plain(charm)),
        _ => say!("charms-found-in-rush"),
    }));
}

pub(super) fn keepsake_name(keepsake: Keepsake) -> Phrase {
    match keepsake {
        Keepsake::Line(colour) => Phrase::of_family("stroke", colour),
        Keepsake::Back(back) => Phrase::of_family("reverse", back),
        Keepsake::Postcard(scene) => say!("postcard-of", scene = scene_name(scene)),
    }
}

fn scene_name(scene: Scene) -> Phrase {
    words::scene_name(SceneChoice::Scene(scene))
}

pub(super) fn keepsakes(card: &mut ChildSpawnerCommands, shown: Option<Exhibit>, facts: &Facts) {
    let Facts { progress, journey, look, .. } = *facts;
    let (postcards, looks): (Vec<_>, Vec<_>) =
        Keepsake::all().partition(|keepsake| matches!(keepsake, Keepsake::Postcard(_)));
    for (columns, keepsakes) in [(5, looks), (7, postcards)] {
        card.spawn(Node { flex_basis: px(0), ..grid(columns) }).with_children(|grid| {
            for keepsake in keepsakes {
                let is_in_use =
                    [Keepsake::Line(look.line), Keepsake::Back(look.back)].contains(&keepsake);
                let mut option = grid.spawn(option(
                    Exhibit::Keepsake(keepsake),
                    is_in_use,
                    keepsake_name(keepsake),
                ));
                let lock = || ui::tinted_icon(Icon::Lock, 20, Hue::QuietText);
                let is_locked = !progress.has_unlocked(keepsake, journey);
                option.with_children(|option| match keepsake {
                    Keepsake::Postcard(scene) if is_locked => {
                        option.spawn(lock());
                        option.spawn(paragraph(scene_name(scene), Type::Caption, Justify::Center));
                    }
                    Keepsake::Postcard(scene) => {
                        let picture = row(0).full_width().elastic().rounded(8);
                        option.spawn(ui::drawing(Drawing::Postcard(scene), picture));
                    }
                    Keepsake::Line(colour) => {
                        let line = (row(0).wide(56).high(8).rounded(4), Ground(Hue::Line(colour)));
                        let mut sample = option.spawn((row(8).centred(), children![line]));
                        is_locked.then(|| sample.with_child(lock()));
                    }
                    Keepsake::Back(back) => {
                        let tiles = ui::drawing(Drawing::Back(back), row(0).wide(88).high(60));
                        let mut sample = option.spawn((row(0).centred(), children![tiles]));
                        is_locked.then(|| sample.with_child(lock()));
                    }
                });
            }
        });
    }
    card.spawn(caption(match shown {
        Some(Exhibit::Keepsake(keepsake)) if progress.has_unlocked(keepsake, journey) => {
            keepsake_name(keepsake)
        }
        Some(Exhibit::Keepsake(keepsake)) => {
            say!("named-effect", name = keepsake_name(keepsake), effect = needs(keepsake, facts))
        }
        _ => say!("keepsakes-about"),
    }));
}

fn needs(keepsake: Keepsake, Facts { progress, journey, .. }: &Facts) -> Phrase {
    match keepsake.requirement() {
        Requirement::Stars(count) => {
            say!("needs-stars", count = count, own = progress.star_count())
        }
        Requirement::Feats(count) => {
            say!("needs-feats", count = count, own = progress.feats().count())
        }
        Requirement::ChapterStars(count, scene) => {
            let chapter = journey.chapters().iter().position(|chapter| chapter.scene == scene);
            say!("needs-chapter", count = count, number = chapter.map_or(0, |index| index + 1))
        }
    }
}

pub(super) fn postcard(card: &mut ChildSpawnerCommands, scene: Scene, back: Action) {
    card.spawn(ui::drawing(Drawing::Postcard(scene), row(0).full_width().elastic().rounded(12)));
    let words = children![
        text(scene_name(scene), Type::Heading),
        ui::wrapped_text(Phrase::of_family("greeting", scene), Type::Body),
        ui::wide_main_button(120, say!("close"), back),
    ];
    card.spawn((row(16).centred().rigid(), words));
}
