//! Clears any full rectangle of blank tiles with straight links, which is the dealer's last resort.

use crate::board::{Cell, Link, Position, Way};

/// Returns `None` for a shape on which these plans fail.
pub(super) fn line_by_line(blank: &Position) -> Option<Vec<Link>> {
    let mut game = LineGame { position: blank.clone(), order: Vec::new() };
    if blank.gravity().is_whirl() {
        game.clear_by_mirror()?
    } else {
        game.clear_lanes()?
    }
    game.position.is_clear().then_some(game.order)
}

struct LineGame {
    position: Position,
    order: Vec<Link>,
}

impl LineGame {
    fn link(&mut self, link: Link) -> Option<()> {
        self.position.link(link).ok().map(|_| self.order.push(link))
    }

    fn tiles_from(&self, first: Cell, way: Way) -> impl Iterator<Item = Cell> {
        let grid = self.position.grid();
        self.position.onwards(first, way).filter(|&cell| grid.get(cell).kind().is_some())
    }

    /// Each line along gravity loses its first two tiles until at most one is left. The leftovers
    /// then form one line across, which is cleared likewise. Under a shear they would not, so there
    /// odd lines first lose a tile each, two lines at a time.
    fn clear_lanes(&mut self) -> Option<()> {
        let (size, gravity) = (self.position.grid().size(), self.position.gravity());
        let rows = Vec::from_iter((1..=size.rows()).map(|row| (Cell::new(row, 1), Way::Right)));
        let columns = Vec::from_iter((1..=size.columns()).map(|it| (Cell::new(1, it), Way::Down)));
        let (along, across) = match gravity.pull(Cell::new(1, 1), size) {
            Some(Way::Up | Way::Down) => (columns, rows),
            _ => (rows, columns),
        };
        for two in along.chunks_exact(2).filter(|_| gravity.is_twist() && across.len() % 2 == 1) {
            self.link([two[0].0, two[1].0])?;
        }
        for (first, way) in along.into_iter().chain(across) {
            while let [a, b] = Vec::from_iter(self.tiles_from(first, way).take(2))[..] {
                self.link([a, b])?;
            }
        }
        Some(())
    }

    /// A whirl keeps a board equal to its mirror image. So the two tiles of a line that are nearest
    /// to the mirror always see each other.
    fn clear_by_mirror(&mut self) -> Option<()> {
        let mirror = self.position.mirror()?;
        loop {
            let Some((first, _)) = self.position.grid().tiles().next() else { return Some(()) };
            let line = self.tiles_from(first, first.way_to(mirror.reflect(first)));
            let inner = line.take_while(|&cell| cell < mirror.reflect(cell)).last()?;
            self.link([inner, mirror.reflect(inner)])?;
        }
    }
}
