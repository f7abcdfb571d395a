//! The text of `damage`, `sim` and `solve`.

use golpe_app::arena::battles::BotName;
use golpe_app::arena::damage::Damage;
use golpe_app::arena::words::{battle, damage as told};
use golpe_app::codes::code;
use golpe_app::words::{Words, t};
use golpe_battle::{Side, Solution, Tally, View};

use crate::cli::draw::{BOLD, bar, outcomes, styled, table};

pub(super) fn damage(words: Words, damage: &Damage) -> String {
    let mut lines = vec![styled(BOLD, told::headline(words, damage))];
    lines.extend(told::setting(words, damage));
    lines.extend(told::effect(words, damage));
    lines.extend(told::factors(words, damage).into_iter().map(|factor| format!("- {factor}")));
    lines.extend(told::sum(words, damage));
    lines.extend(told::rolls(words, damage));
    lines.extend(told::whole_use(words, damage));
    lines.extend(told::caveats(words, damage));
    if !damage.can_hurt() {
        return lines.join("\n");
    }
    let knockout = |(uses, &chance): (usize, &f64)| {
        vec![t!(words, "knockout-in", uses = uses), words.percent(chance, 1)]
    };
    lines.push(table((1..).zip(&damage.knockouts).map(knockout)));
    lines.extend(damage.is_cut_short().then(|| t!(words, "knockout-cut")));
    lines.join("\n")
}

pub(super) fn tally(words: Words, [a, b]: [BotName; 2], tally: &Tally) -> String {
    let wins = |side: &str, bot: BotName| t!(words, "side-wins", side = side, bot = code(bot));
    let counts = [
        (wins("A", a), tally.a_wins),
        (wins("B", b), tally.b_wins),
        (t!(words, "draws"), tally.draws),
    ];
    let turns = words.decimal(tally.turns as f64 / tally.games() as f64, 1);
    format!("{}\n{}", outcomes(words, counts), t!(words, "mean-turns", turns = turns))
}

pub(super) fn solution(words: Words, view: &View, solution: &Solution) -> String {
    let [low, value, high] =
        [solution.low(), solution.value(), solution.high()].map(|it| words.decimal(it, 6));
    let mut lines = vec![styled(
        BOLD,
        match solution.is_exact() {
            true => t!(words, "solved-exact", value = value),
            false => t!(words, "solved-bounds", low = low, high = high),
        },
    )];
    if solution.is_estimated() {
        lines.push(t!(words, "solved-estimate", value = words.decimal(solution.value(), 2)));
    }
    let rows = Side::BOTH.into_iter().flat_map(|side| {
        let row = move |(choice, chance)| {
            vec![format!("{side:?}"), choice, words.percent(chance, 1), bar(chance, 20)]
        };
        battle::mix(words, view, solution, side).into_iter().map(row)
    });
    lines.push(table(rows));
    lines.join("\n")
}
