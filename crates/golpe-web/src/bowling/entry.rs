//! Entering balls. Only those that are possible are offered.

use golpe_app::words::{Words, t};
use golpe_bowling::{Ball, Leave, Mark};
use golpe_scorebook::series::Line;
use maud::{Markup, html};

use crate::page::form::Fields;

/// The deck as the bowler sees it, from the back row.
const ROWS: [&[u8]; 4] = [&[7, 8, 9, 10], &[4, 5, 6], &[2, 3], &[1]];

/// The line, frame and ball that the fields ask to correct, if there is such a ball.
pub(crate) fn correction<'a>(lines: &'a [Line], fields: &Fields) -> Option<(&'a Line, [usize; 2])> {
    let line = lines.iter().find(|line| line.row.id.to_string() == fields.get("line"))?;
    let [frame, ball] = [fields.get("frame").parse().ok()?, fields.get("ball").parse().ok()?];
    line.game.as_ref()?.rack_of(frame, ball).map(|_| (line, [frame, ball]))
}

pub(crate) fn balls(w: Words, line: &Line, correction: Option<[usize; 2]>, here: &str) -> Markup {
    let Some(game) = &line.game else { return html! {} };
    let next = [game.current_frame(), game.frames()[game.current_frame()].balls().count()];
    let [frame, ball] = correction.unwrap_or(next);
    let Some(rack) = game.rack_of(frame, ball).or(game.rack()) else { return html! {} };
    let earlier = ball.checked_sub(1).and_then(|index| game.frames()[frame].balls().nth(index));
    let standing = if rack.is_fresh() {
        Leave::of(1..=10)
    } else {
        earlier.and_then(|(_, rolled)| rolled.leave())
    };
    let key = |value: String, mark: Mark| {
        let label = mark.to_string();
        let is_clear = matches!(mark, Mark::Strike | Mark::Spare);
        let keys = if mark == Mark::Miss { "- 0".to_owned() } else { label.to_lowercase() };
        html! { button.primary[is_clear] name="pins" value=(value) data-key=(keys) data-first[is_clear] { (label) } }
    };
    html! {
        input type="hidden" name="line" value=(line.row.id);
        input type="hidden" name="standing" value=[(!rack.is_fresh()).then(|| rack.standing())];
        @for (name, value) in ["frame", "ball"].into_iter().zip(correction.into_iter().flatten()) { input type="hidden" name=(name) value=(value); }
        .spread {
            h2 data-announce { (t!(w, if correction.is_some() { "correcting" } else { "now-bowling" }, name = &line.row.bowler, frame = frame + 1, ball = ball + 1)) }
            @if correction.is_some() { a href=(here) data-turn data-key="Escape" { (t!(w, "cancel")) } }
        }
        .entry {
            .keypad {
                @for count in 0..=rack.standing() { (key(count.to_string(), rack.mark(Ball::pins(count)))) }
                (key("foul".to_owned(), Mark::Foul))
            }
            @if let Some(standing) = standing {
                fieldset.deck {
                    legend.unseen { (t!(w, "deck")) }
                    @for row in ROWS {
                        div { @for &pin in row { label.pin { input type="checkbox" name={ "pin" (pin) } disabled[!standing.has(pin)]; span { (pin) } } } }
                    }
                    button name="pins" value="deck" { (t!(w, "deck")) }
                }
            }
        }
        p.dim { (t!(w, "entry-help")) }
    }
}

pub(crate) fn whole_game(w: Words, lines: &[Line], fields: &Fields) -> Markup {
    html! {
        .fields.wide {
            (fields.select("line", &t!(w, "bowler"), "", lines.iter().map(|line| (line.row.id.to_string(), line.row.bowler.clone()))))
            (fields.input("text", &t!(w, "paste-game"), "text"))
        }
        .row { button name="do" value="paste" { (t!(w, "use-paste")) } button.quiet name="do" value="delete" { (t!(w, "delete-game")) } }
    }
}
