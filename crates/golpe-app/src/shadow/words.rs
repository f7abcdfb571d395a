//! Shadow Fight, told.

use golpe_shadow::{
    Act, Alibi, Choice, Creature, Element, Event, Grade, Mode, Moment, RESISTANCE, Review, View,
};

use super::notebook::Deduction;
use crate::words::{Words, t};

pub fn element(words: Words, element: Element) -> String {
    t!(words, format!("element-{}", element.code()))
}

pub fn rival(words: Words, mode: Mode) -> String {
    t!(words, format!("rival-{}", mode.code()))
}

pub fn choice(words: Words, choice: Choice) -> String {
    match choice {
        Choice::Guess(named) => t!(words, "choice-guess", name = named.name()),
        other => t!(words, format!("choice-{other}")),
    }
}

/// One thing to tell of an event: a round has one for each attack.
pub struct Beat {
    /// Names its motion and its sound.
    pub cue: &'static str,
    /// 0 if the player is the one acting, and 1 if the opponent is.
    pub actor: usize,
    pub text: String,
}

/// How a fight stood just before an event.
#[derive(Clone, Copy)]
struct Before {
    opponent: Option<Creature>,
    resistances: [u8; 2],
}

fn beats(words: Words, view: &View, before: Before, event: Event) -> Vec<Beat> {
    let names = [
        view.you().to_string(),
        before.opponent.map_or_else(|| t!(words, "the-shadow"), |creature| creature.to_string()),
    ];
    let beat = |cue, actor, text: String| Beat { cue, actor, text: capitalized(&text) };
    match event {
        Event::Round { you: Act::Defend, opponent: Act::Defend, .. } => {
            vec![beat("standoff", 0, t!(words, "act-standoff"))]
        }
        Event::Round { you, opponent, .. } => {
            let acts = [you, opponent];
            let attack = |actor: usize| {
                let key = match (acts[actor], acts[1 - actor]) {
                    (Act::Hit, Act::Defend) => "act-through".to_owned(),
                    (Act::Miss, Act::Defend) => "act-miss-guard".to_owned(),
                    (Act::Blocked, _) if view.mode() == Mode::Riposte => "act-riposted".to_owned(),
                    (act, _) => format!("act-{}", act.code()),
                };
                beat(
                    acts[actor].code(),
                    actor,
                    t!(words, key, actor = &names[actor], target = &names[1 - actor]),
                )
            };
            (0..2).filter(|&actor| acts[actor] != Act::Defend).map(attack).collect()
        }
        Event::Card { guess, right, resistances, .. } => {
            let cue = if right { "card-right" } else { "card-wrong" };
            let side = usize::from(right);
            let change = halving(words, before.resistances[side], resistances[side]);
            vec![
                beat("card", 0, t!(words, "card-played", name = guess.name())),
                beat(cue, 0, t!(words, cue, change = change)),
            ]
        }
        Event::Revealed { creature, .. } => {
            let text = t!(
                words,
                "revealed",
                name = creature.name(),
                element = element(words, creature.element())
            );
            vec![beat("reveal", 1, text)]
        }
        Event::Ended { result, .. } => {
            vec![beat(result.code(), 0, t!(words, format!("result-{}", result.code())))]
        }
        _ => Vec::new(),
    }
}

/// The beats of each of a view's events.
pub fn story(words: Words, view: &View) -> Vec<(Event, Vec<Beat>)> {
    let mut before = Before { opponent: None, resistances: [RESISTANCE; 2] };
    let tell = |&event: &Event| {
        let beats = beats(words, view, before, event);
        match event {
            Event::Revealed { creature, .. } => before.opponent = Some(creature),
            Event::Round { resistances, .. } | Event::Card { resistances, .. } => {
                before.resistances = resistances
            }
            _ => {}
        }
        (event, beats)
    };
    view.events().iter().map(tell).collect()
}

/// What the card does to a resistance, which at 1 is nothing.
fn halving(words: Words, from: u8, to: u8) -> String {
    t!(words, if from == to { "halving-stays" } else { "halving-falls" }, from = from, to = to)
}

/// What a right card and a wrong one would do.
pub fn card_stakes(words: Words, view: &View) -> String {
    let [wrong, right] =
        [0, 1].map(|side| halving(words, view.resistances()[side], view.card_stakes()[side]));
    t!(words, "card-stakes", right = right, wrong = wrong)
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Why a suspect of type `theirs` is ruled out for a player of type `mine`.
pub fn alibi(words: Words, alibi: Alibi, mine: Element, theirs: Element) -> String {
    let key = match alibi {
        Alibi::YouMissed => "alibi-you-missed",
        Alibi::ItMissed => "alibi-it-missed",
        Alibi::ItChose => "alibi-chose",
        Alibi::Named => "alibi-named",
        _ => "alibi-revealed",
    };
    t!(words, key, mine = element(words, mine), theirs = element(words, theirs))
}

/// A deduction about the type `theirs`, as a label and its reason.
pub fn deduction(
    words: Words,
    deduction: Deduction,
    mine: Element,
    theirs: Element,
) -> [String; 2] {
    let code = match deduction {
        Deduction::Proved(_) => "proved",
        Deduction::FairBet(_) => "fair-bet",
        Deduction::Rash(_) => "rash",
        Deduction::Overlooked(_) => "overlooked",
        Deduction::Kept(_) => "kept",
    };
    let key = format!("deduction-{code}-why");
    let reason = match deduction {
        Deduction::Proved(clue) | Deduction::Overlooked(clue) => {
            t!(words, key, round = clue.round, clue = alibi(words, clue.alibi, mine, theirs))
        }
        Deduction::FairBet(chance) | Deduction::Rash(chance) | Deduction::Kept(chance) => {
            t!(words, key, chance = words.percent(chance, 1))
        }
    };
    [t!(words, format!("deduction-{code}")), reason]
}

pub fn grade_code(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Slip => "slip",
        _ => "blunder",
    }
}

/// A choice's grade, with what was better or what was mere luck.
pub fn verdict(words: Words, moment: &Moment) -> String {
    let mut text = t!(words, format!("grade-{}", grade_code(moment.grade())));
    if moment.grade() != Grade::Best {
        text = t!(words, "grade-better", grade = text, better = choice(words, moment.best));
    }
    if moment.wrong_twin { t!(words, "grade-twin", grade = text) } else { text }
}

/// The fight's skill and luck in a sentence.
pub fn summary(words: Words, review: &Review) -> String {
    let skill = if review.cost() < 0.02 {
        "sharp"
    } else if review.cost() < 0.15 {
        "fair"
    } else {
        "loose"
    };
    let luck = if review.luck() > 0.1 {
        "kind"
    } else if review.luck() < -0.1 {
        "cruel"
    } else {
        "even"
    };
    format!("{} {}", t!(words, format!("skill-{skill}")), t!(words, format!("luck-{luck}")))
}
