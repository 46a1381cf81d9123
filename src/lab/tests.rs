use super::games::{Game, Life};
use super::quirks::{Quirks, Spot};
use crate::blocks::tests::kind;
use crate::blocks::{Board, KickRule, PieceKind, Random};

fn with_kicks(rows: &[&str], offsets: &[(i32, i32)]) -> PieceKind {
    kind(
        "P",
        rows,
        KickRule::Table(Box::new(std::array::from_fn(|_| {
            std::array::from_fn(|_| offsets.to_vec())
        }))),
    )
}

#[test]
fn quirks_are_found_and_the_standard_pieces_have_none() {
    let board = Board::new(10, 20);
    for standard in PieceKind::standard() {
        assert_eq!(Quirks::of(&standard, &board), Quirks::default(), "{}", standard.name);
    }
    let stiff = Quirks::of(&with_kicks(&["XXXX"], &[(0, 0)]), &board);
    assert_eq!(stiff.cannot_turn, [Spot::LeftWall, Spot::RightWall, Spot::Floor]);
    assert!(Quirks::of(&kind("P", &["XXXXXX"], KickRule::Auto), &Board::new(5, 20)).cannot_spawn);
    assert!(Quirks::of(&with_kicks(&[".X.", "XXX"], &[(0, 0), (1, -1), (1, 0)]), &board).climbs);
    assert!(
        !Quirks::of(&with_kicks(&[".X.", "XXX"], &[(0, 0), (1, 0), (-1, 0), (1, -1)]), &board)
            .climbs
    );
}

#[test]
fn the_interval_holds_the_true_mean_about_95_times_in_100_even_when_games_are_stopped() {
    let mut random = Random::new(1);
    let mut game = || {
        let pieces = (0..60).take_while(|_| random.range(0, 50) != 0).count() as u64;
        Game { pieces, lost: pieces < 60, mess: Default::default() }
    };
    let lives = (0..400).map(|_| Life::of(&(0..100).map(|_| game()).collect::<Vec<_>>()));
    let held = lives.filter(|life| (life.low..life.high).contains(&50.0)).count();
    assert!((368..=392).contains(&held), "{held} of 400");
}
