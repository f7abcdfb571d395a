//! Knowing a game that is stored already.

use std::collections::HashMap;

use golpe_text::fingerprint;

use crate::Bowled;

/// The same for games that differ in nothing but their number and their league's label.
///
/// It is stored as `origin`, so it can never change.
pub(crate) fn identity(game: &Bowled) -> i64 {
    // The frames without their format's version. A name's key has no hyphens, so a miss is a 0.
    let frames = game.save.as_deref().and_then(|save| save.split_once(' ')).unwrap_or_default().1;
    let marks = frames.replace('-', "0");
    let total = game.total.map_or(String::new(), |total| total.to_string());
    let date = game.date.as_deref().unwrap_or_default();
    let variant = if game.no_tap { "n" } else { "" };
    fingerprint(&[&game.bowler, date, &game.place, &marks, &total, variant].join("|")).cast_signed()
}

/// Each game beyond as many equal ones as are stored.
pub(crate) fn without_stored(mut games: Vec<Bowled>, stored: &[Bowled]) -> Vec<Bowled> {
    let (mut known, mut matched) = (HashMap::<_, Vec<usize>>::new(), vec![false; stored.len()]);
    for (index, game) in stored.iter().enumerate() {
        for identity in [Some(identity(game)), game.origin].into_iter().flatten() {
            [0, game.number]
                .into_iter()
                .for_each(|number| known.entry((identity, number)).or_default().push(index));
        }
    }
    games.retain(|game| {
        let twins = game.origin.and_then(|identity| known.get_mut(&(identity, game.number)));
        !twins.is_some_and(|twins| {
            std::iter::from_fn(|| twins.pop())
                .any(|twin| !std::mem::replace(&mut matched[twin], true))
        })
    });
    games
}
