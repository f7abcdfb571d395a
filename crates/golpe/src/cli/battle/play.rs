//! A battle in the terminal.

use golpe_battle::{Choice, Event, Side, View, Who};

use crate::app::battles::Match;
use crate::app::scene::Scene;
use crate::cli::draw::{BOLD, DIM, YELLOW, health_bar, styled};
use crate::cli::session::Session;
use crate::failure::Result;
use crate::json;
use crate::words::{Words, battle, t};

impl Session for Match {
    fn event_count(&self) -> usize {
        self.battle.events().len()
    }

    fn is_over(&self) -> bool {
        self.battle.outcome().is_some()
    }

    fn json(&self, from: usize) -> serde_json::Value {
        json::battle::position(&self.view(), from)
    }

    fn text(&self, words: Words, from: usize) -> String {
        let view = self.view();
        let tell = |event: &Event| match (
            battle::event(words, &view, event),
            battle::explanation(words, &view, event),
        ) {
            (text, _) if event.who().is_none() => styled(BOLD, text),
            (text, Some(sum)) => format!("  {text} {}", styled(DIM, format!("({sum})"))),
            (text, None) => format!("  {text}"),
        };
        let scene = Scene::after(&view, usize::MAX);
        let corners = [
            String::new(),
            corner(words, &view, &scene, Side::B),
            corner(words, &view, &scene, Side::A),
        ];
        view.events()[from..].iter().map(tell).chain(corners).collect::<Vec<_>>().join("\n")
    }

    fn menu(&self, words: Words) -> Vec<(String, String)> {
        let view = self.view();
        let entries = view
            .choices()
            .into_iter()
            .map(|it| (view.write_choice(Side::A, it), label(words, &view, it)));
        entries.chain([("hint".to_owned(), t!(words, "ask-hint"))]).collect()
    }

    fn help(&self, words: Words, line: &str) -> Option<String> {
        let view = self.view();
        (line == "hint" && view.read_choice(line).is_err()).then(|| {
            let solution = self.hint(|| false);
            format!(
                "{}\n{}",
                battle::advice(words, &view, &solution),
                battle::odds(words, &solution)
            )
        })
    }

    fn choose(&mut self, line: &str) -> Result<()> {
        self.play(self.view().read_choice(line)?)
    }
}

fn corner(words: Words, view: &View, scene: &Scene, side: Side) -> String {
    let corner = scene.corner(side);
    let creature = view.creature(corner.active);
    let (hp, max_hp) = (corner.hp[corner.active.member], creature.max_hp());
    let types = creature
        .species()
        .types()
        .iter()
        .map(|it| battle::type_name(words, view.team(side).pack(), it));
    let name = format!(
        "{} ({})",
        battle::creature(words, view, corner.active),
        types.collect::<Vec<_>>().join("/")
    );
    let team: String = corner.hp.iter().map(|&hp| if hp > 0 { '●' } else { '○' }).collect();
    let notes = battle::conditions(words, corner).join(", ");
    let notes = if notes.is_empty() { notes } else { styled(YELLOW, format!(" {notes}")) };
    let bar = health_bar(f64::from(hp) / f64::from(max_hp), 20);
    format!("{} {bar} {hp:>3}/{max_hp} {team}{notes}", styled(BOLD, format!("{name:<32}")))
}

fn label(words: Words, view: &View, choice: Choice) -> String {
    let (name, active) = (battle::choice(words, view, Side::A, choice), view.active(Side::A));
    match choice {
        Choice::Move(slot) => {
            let creature = view.creature(active);
            let type_name = battle::type_name(
                words,
                view.team(Side::A).pack(),
                creature.moves()[slot].type_name(),
            );
            let effect =
                battle::effectiveness(words, view, slot).map(|(_, text)| text).unwrap_or_default();
            let pp = format!("{}/{}", view.pp(active, slot), creature.max_pp(slot));
            format!("{name:<18} {type_name:<10} PP {pp:<6} {effect}").trim_end().to_owned()
        }
        Choice::Switch(member) => {
            let who = Who::new(Side::A, member);
            format!("{name} ({}/{})", view.hp(who), view.creature(who).max_hp())
        }
        _ => name,
    }
}
