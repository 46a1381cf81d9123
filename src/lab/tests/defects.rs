use crate::blocks::tests::kind;
use crate::blocks::{Board, KickRule, PieceKind};
use crate::lab::defects::{Defects, Position};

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
fn defects_are_found_and_the_standard_pieces_have_none() {
    let board = Board::new(10, 20);
    for standard in PieceKind::standard() {
        assert_eq!(Defects::of(&standard, &board), Defects::default(), "{}", standard.name);
    }
    let stiff = Defects::of(&with_kicks(&["XXXX"], &[(0, 0)]), &board);
    assert_eq!(stiff.cannot_turn, [Position::LeftWall, Position::RightWall, Position::Floor]);
    assert!(Defects::of(&kind("P", &["XXXXXX"], KickRule::Auto), &Board::new(5, 20)).cannot_spawn);
    assert!(Defects::of(&with_kicks(&[".X.", "XXX"], &[(0, 0), (1, -1), (1, 0)]), &board).climbs);
    assert!(
        !Defects::of(&with_kicks(&[".X.", "XXX"], &[(0, 0), (1, 0), (-1, 0), (1, -1)]), &board)
            .climbs
    );
}
