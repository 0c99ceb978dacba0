//! Measures the solver and the dealer over many seeds, and prints the tables of the docs.
//!
//! These figures are shares and worst cases, which criterion does not give. Name tables to print
//! only those: `cargo bench --no-default-features --bench fairness -- solver`.

mod dealing;
mod difficulty;
mod judging;
mod neighbours;
mod solving;
mod tally;
mod times;
mod twists;

use lianliankan::{
    board::{Gravity, Kind, Rule, Size},
    deal::{Dealer, Shape},
};

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    // Dealing comes first, as it reports the most memory that the process has held.
    let tables: [(&str, fn()); 9] = [
        ("dealing", dealing::print),
        ("solver", solving::print),
        ("large", solving::print_large),
        ("verdicts", judging::print),
        ("one-turn", judging::print_one_turn),
        ("difficulty", difficulty::print),
        ("neighbours", neighbours::print),
        ("twisted-deals", twists::print_dealing),
        ("twisted-verdicts", twists::print_verdicts),
    ];
    for (name, print) in tables {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            print();
        }
    }
}

/// The shears and the whirls have their own tables, with the other twists.
fn plain_gravities() -> &'static [Gravity] {
    &Gravity::ALL[..9]
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn dealer(size: Size, rule: Rule, kinds: u16) -> Dealer {
    Dealer::new(Shape::rectangle(size).unwrap(), rule).with_kinds(Kind::new(kinds))
}
