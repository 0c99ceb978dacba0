use rand::{RngExt, seq::IndexedRandom};
use strum::VariantArray;

use super::*;
use crate::{
    board::{Grid, Rule, Variant},
    deal::{Deal, Seed},
    formats::{Puzzle, PuzzleFile},
    solver::Stop,
};

fn draft(rows: &[&str], tiling: Tiling) -> Draft {
    Draft { tiling, ..Draft::of_shape(Grid::from_rows(rows).unwrap(), Name::default()) }
}

#[track_caller]
fn assert_shows(editor: &Editor, rows: &[&str]) {
    assert_eq!(editor.draft().grid, Grid::from_rows(rows).unwrap());
}

fn appraise(rows: &[&str], tiling: Tiling) -> Appraisal {
    Appraisal::of(&draft(rows, tiling), &Stop::default())
}

#[test]
fn a_mirrored_stroke_fills_the_cells_it_skipped_and_is_one_step() {
    let full = ["1 1 1 1 1 1 1"; 3];
    let mut editor = Editor::new(draft(&full, Tiling::Dealt));
    editor.symmetry = Symmetry::Both;
    editor.paint(Cell::new(1, 1));
    editor.drag_to(Cell::new(1, 3));
    let painted = [". . . 1 . . .", "1 1 1 1 1 1 1", ". . . 1 . . ."];
    assert_shows(&editor, &painted);
    editor.undo();
    assert_shows(&editor, &full);
    assert!(!editor.can_undo());
    editor.redo();
    assert_shows(&editor, &painted);
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step() {
    let mut editor = Editor::new(draft(&[". . 1 1"], Tiling::Dealt));
    editor.paint(Cell::new(1, 1));
    editor.drag_to(Cell::new(1, 2));
    assert!(!editor.can_undo());
}

#[test]
fn a_full_shape_grows_by_tiles_and_any_other_by_holes() {
    for (before, after) in [("1 1", ["1 1 1"; 2]), ("1 #", ["1 # .", ". . ."])] {
        let mut editor = Editor::new(draft(&[before], Tiling::Dealt));
        editor.change(|draft| draft.resize(Size::new(2, 3).unwrap()));
        assert_shows(&editor, &after);
    }
}

#[test]
fn any_edits_can_be_undone_and_redone_and_survive_their_file() {
    for seed in 0..40 {
        let (mut editor, mut rng) = (Editor::new(Draft::default()), Seed(seed).rng());
        for _ in 0..60 {
            let cell =
                *Vec::from_iter(editor.draft().grid.size().cells()).choose(&mut rng).unwrap();
            match rng.random_range(0..8) {
                0 => editor.brush = *Brush::OF_CELLS.choose(&mut rng).unwrap(),
                1 => editor.symmetry = *Symmetry::VARIANTS.choose(&mut rng).unwrap(),
                2 => editor.change(|draft| {
                    draft.resize(Size::new(rng.random_range(1..9), rng.random_range(1..9)).unwrap())
                }),
                3 => editor.change(|draft| {
                    draft.set_tiling(*[Tiling::Dealt, Tiling::ByHand].choose(&mut rng).unwrap())
                }),
                4 | 5 => editor.paint(cell),
                _ => editor.drag_to(cell),
            }
            assert!(editor.draft().grid.size().contains(editor.cursor));
        }
        let last = editor.draft().clone();
        if let Some(puzzle) =
            Puzzle::of_draft(&last, Vec::new()).filter(|_| last.grid.tiles().next().is_some())
        {
            let read = PuzzleFile::parse(puzzle.to_string().as_bytes()).unwrap().puzzle;
            assert_eq!(read.into_draft(Name::default()), last);
        }
        (0..60).for_each(|_| editor.undo());
        assert_eq!(*editor.draft(), Draft::default());
        (0..60).for_each(|_| editor.redo());
        assert_eq!(*editor.draft(), last);
    }
}

#[test]
fn what_keeps_a_draft_from_being_cleared_is_named() {
    assert_eq!(appraise(&[". #"], Tiling::Dealt), Appraisal::NoTiles);
    assert_eq!(appraise(&["1 1 1"], Tiling::Dealt), Appraisal::Odd(3));
    assert_eq!(appraise(&["1 1 2"], Tiling::ByHand), Appraisal::Unpaired(Kind::new(2).unwrap()));
    assert_eq!(appraise(&["1 2", "2 1"], Tiling::ByHand), Appraisal::Dead);
    assert_eq!(appraise(&["# # # .", "# 1 # 1", "# # # ."], Tiling::Dealt), Appraisal::Unknown);
}

#[test]
fn a_clearable_draft_comes_with_a_proof_and_fewer_turns_make_it_harder() {
    let hardness = |draft: Draft| {
        let Appraisal::Clearable { deal, wins, games } = Appraisal::of(&draft, &Stop::default())
        else {
            panic!("{draft:?}")
        };
        assert!(games == 40 && Deal::checked(deal.position(), deal.order().to_vec()).is_some());
        Hardness::of(wins, games)
    };
    assert_eq!(
        hardness(Draft { variant: Variant::without_gravity(Rule::FREE), ..Draft::default() }),
        Hardness::Easy
    );
    assert_ne!(
        hardness(Draft {
            variant: Variant::without_gravity(Rule::turns(1).unwrap()),
            ..Draft::default()
        }),
        Hardness::Easy
    );
}
