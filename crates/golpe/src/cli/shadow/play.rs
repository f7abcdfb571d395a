//! A fight in the terminal. All that is shown comes from the [`View`].

use golpe_app::failure::Result;
use golpe_app::shadow::fights::PLAY_OUT;
use golpe_app::shadow::{fights, words as shadow};
use golpe_app::words::{Words, t};
use golpe_shadow::{Advice, Choice, Creature, Element, Fight, Mode, RESISTANCE, Review, View};

use crate::cli::draw::{BOLD, DIM, bar, health_bar, styled, table};
use crate::cli::session::Session;
use golpe_native::json;

pub(super) struct Duel {
    fight: Fight,
    shows_board: bool,
    /// How many events had happened when the player left the rest to the coach.
    handed_over_at: Option<usize>,
}

impl Duel {
    pub(super) fn new(fight: Fight, shows_board: bool) -> Self {
        Self { fight, shows_board, handed_over_at: None }
    }
}

impl Session for Duel {
    fn event_count(&self) -> usize {
        self.fight.view().events().len()
    }

    fn is_over(&self) -> bool {
        self.fight.view().result().is_some()
    }

    fn json(&self, from: usize) -> serde_json::Value {
        json::shadow::position(self.fight.view(), from)
    }

    fn text(&self, words: Words, from: usize) -> String {
        let view = self.fight.view();
        let mut parts = Vec::new();
        if view.events().is_empty() {
            let rival = styled(BOLD, shadow::rival(words, view.mode()));
            parts.push(format!(
                "{rival}: {}",
                t!(words, format!("rival-{}-greets", view.mode().code()))
            ));
            parts.push(t!(words, "shadow-goal"));
        }
        if self.shows_board && view.opponent().is_none() {
            parts.push(format!("\n{}\n", board(words, view)));
        }
        let beats = shadow::story(words, view).into_iter().skip(from).flat_map(|(_, beats)| beats);
        parts.extend(beats.map(|beat| beat.text));
        parts.push(format!("\n{}", fighters(words, view)));

        if let Some(result) = fights::foregone_result(view) {
            parts.push(t!(
                words,
                format!("foregone-{}", result.code()),
                chance = words.percent(view.outlook(), 0)
            ));
        }
        if let Some(judged) = Review::of(view) {
            let own_choices = fights::own_choices(view, self.handed_over_at);
            parts.push(format!("\n{}", review(words, &judged, own_choices)));
            parts.extend((view.mode() == Mode::Riposte).then(|| t!(words, "review-riposte")));
        }
        parts.join("\n")
    }

    fn menu(&self, words: Words) -> Vec<(String, String)> {
        let view = self.fight.view();
        let suspects = self.fight.view().suspects();
        let entry = |choice: Choice| {
            let suspect = suspects.iter().find(|it| Choice::Guess(it.creature) == choice);
            let odds = suspect.map(|it| {
                let mut facts = vec![shadow::element(words, it.creature.element())];
                facts.extend(self.shows_board.then(|| words.percent(it.chance, 0)));
                format!(" ({})", facts.join(", "))
            });
            (choice.to_string(), shadow::choice(words, choice) + &odds.unwrap_or_default())
        };
        let mut menu: Vec<_> = view.choices().into_iter().map(entry).collect();
        menu.extend(
            fights::can_play_out(view).then(|| (PLAY_OUT.to_owned(), t!(words, "play-out"))),
        );
        menu.extend(
            [("coach", "ask-coach"), ("rules", "rules")]
                .map(|(line, key)| (line.to_owned(), t!(words, key))),
        );
        menu
    }

    fn help(&self, words: Words, line: &str) -> Option<String> {
        match line {
            "coach" | "hint" => Some(advice(words, self.fight.view())),
            "rules" | "reglas" => Some(rules(words)),
            _ => None,
        }
    }

    fn choose(&mut self, line: &str) -> Result<()> {
        let seen = self.event_count();
        fights::apply(&mut self.fight, line)?;
        if line == PLAY_OUT {
            self.handed_over_at = Some(seen);
        }
        Ok(())
    }
}

fn fighters(words: Words, view: &View) -> String {
    let known = |it: Creature| format!("{it} ({})", shadow::element(words, it.element()));
    let names =
        [known(view.you()), view.opponent().map_or_else(|| t!(words, "shadow-name"), known)];
    let line = |side: usize| {
        let left = view.resistances()[side];
        let bar = health_bar(f64::from(left) / f64::from(RESISTANCE), RESISTANCE.into());
        format!("{} {bar} {left:>2}", styled(BOLD, format!("{:<18}", names[side])))
    };
    format!("{}\n{}", line(0), line(1))
}

pub(super) fn board(words: Words, view: &View) -> String {
    let row = |suspect: golpe_shadow::Suspect| {
        let theirs = suspect.creature.element();
        let note = match suspect.alibi {
            Some(alibi) => shadow::alibi(words, alibi, view.you().element(), theirs),
            None => bar(suspect.chance, 20),
        };
        vec![
            suspect.creature.to_string(),
            shadow::element(words, theirs),
            words.percent(suspect.chance, 1),
            note,
        ]
    };
    format!(
        "{}\n{}",
        styled(DIM, t!(words, "suspects")),
        table(view.suspects().into_iter().map(row))
    )
}

pub(super) fn advice(words: Words, view: &View) -> String {
    let Some(advice) = Advice::of(view) else { return t!(words, "coach-silent") };
    let guess = advice.best_guess().map(|(named, _)| Choice::Guess(named));
    let row = |choice| {
        let value = advice.value(choice)?;
        let mark = if choice == advice.best().0 { t!(words, "grade-best") } else { String::new() };
        Some(vec![shadow::choice(words, choice), words.percent(value, 2), bar(value, 20), mark])
    };
    let rows = [Choice::Attack, Choice::Defend].into_iter().chain(guess).filter_map(row);
    format!("{}\n{}", styled(DIM, t!(words, "coach-says")), table(rows))
}

fn review(words: Words, review: &Review, own_choices: usize) -> String {
    let header = ["review-choice", "review-chance", "", "review-luck", "review-grade"];
    let header =
        header.map(|key| if key.is_empty() { String::new() } else { t!(words, key) }).to_vec();
    let rows = review.moments().iter().enumerate().map(|(index, moment)| {
        let chance = words.percent(moment.after, 0);
        let luck = words.points(moment.luck());
        let verdict = if index < own_choices {
            shadow::verdict(words, moment)
        } else {
            t!(words, "grade-automatic")
        };
        vec![shadow::choice(words, moment.choice), chance, bar(moment.after, 10), luck, verdict]
    });
    let par = words.percent(review.par(), 1);
    let skill = words.points(-review.cost());
    let luck = words.points(review.luck());
    let sum = t!(words, "review-sum", par = par, skill = skill, luck = luck);
    let table = table([header].into_iter().chain(rows));
    [styled(BOLD, t!(words, "review")), table, sum, shadow::summary(words, review)].join("\n")
}

fn rules(words: Words) -> String {
    let name = |element| shadow::element(words, element);
    let row = |label: String, cell: &dyn Fn(Element) -> String| {
        [label].into_iter().chain(Element::ALL.map(cell)).collect()
    };
    let accuracy =
        Element::ALL.map(|it| row(name(it), &|target| format!("{}%", it.accuracy(target))));
    let header = row(t!(words, "attacker-target"), &name);
    let blocks = row(t!(words, "rules-blocks"), &|it| format!("{}%", it.block()));
    let text = ["rules-round", "rules-attack", "rules-card", "rules-clues"]
        .map(|key| t!(words, key))
        .join("\n");
    format!("{text}\n\n{}", table([header].into_iter().chain(accuracy).chain([blocks])))
}
