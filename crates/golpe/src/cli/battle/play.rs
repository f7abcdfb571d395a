//! A battle in the terminal.

use golpe_app::arena::battles::Match;
use golpe_app::arena::hint::Hint;
use golpe_app::arena::words::events::Line;
use golpe_app::arena::words::in_play::Entry;
use golpe_app::arena::words::{battle, events, in_play};
use golpe_app::failure::Result;
use golpe_app::words::{Words, t};
use golpe_battle::replay::{Held, Scene};
use golpe_battle::{Choice, Side, View, Who};

use crate::cli::draw::{BOLD, DIM, YELLOW, health_bar, styled};
use crate::cli::session::Session;
use golpe_native::json;
use golpe_native::threads::Threads;

impl Session for Match {
    fn event_count(&self) -> usize {
        self.progress()
    }

    fn is_over(&self) -> bool {
        self.battle.outcome().is_some()
    }

    fn json(&self, from: usize) -> serde_json::Value {
        json::battle::position(&self.view(), from)
    }

    fn text(&self, words: Words, from: usize) -> String {
        let view = self.view();
        let show = |Line { event, text, explanation, .. }| match explanation {
            _ if event.who().is_none() => styled(BOLD, text),
            Some(sum) => format!("  {text} {}", styled(DIM, format!("({sum})"))),
            None => format!("  {text}"),
        };
        let mut lines: Vec<_> =
            events::tell(words, &view, from..view.events().len()).into_iter().map(show).collect();
        let scene = Scene::present(&view);
        lines.push(String::new());
        lines.extend(conditions(words, "the-field", &scene.field));
        for (side, key) in [(Side::B, "foe-side"), (Side::A, "own-side")] {
            lines.push(health(words, &scene, side));
            lines.extend(belongings(words, &scene, side));
            lines.extend(
                conditions(words, key, &scene.side(side).conditions)
                    .map(|text| format!("  {text}")),
            );
        }
        lines.join("\n")
    }

    fn menu(&self, words: Words) -> Vec<(String, String)> {
        let view = self.view();
        let entry = |choice| (view.write_choice(Side::A, choice), label(words, &view, choice));
        let mut entries: Vec<_> = view.choices().into_iter().map(entry).collect();
        entries.push(("hint".to_owned(), t!(words, "ask-hint")));
        if view.team(Side::A).pack().is_full() {
            entries.push(("info".to_owned(), t!(words, "ask-info")));
        }
        entries
    }

    fn help(&self, words: Words, line: &str) -> Option<String> {
        let view = self.view();
        match line {
            _ if view.read_choice(line).is_ok() => None,
            "hint" => {
                let hint = Hint::of(&view, words, &Threads::new(|_, _| (), || false));
                Some(format!("{}\n{}", hint.advice, hint.odds))
            }
            "info" if view.team(Side::A).pack().is_full() => Some(info(words, &view)),
            _ => None,
        }
    }

    fn choose(&mut self, line: &str) -> Result<()> {
        self.play(self.view().read_choice(line)?)
    }
}

/// The active creature's name, types, HP and conditions, and who is left of its team.
fn health(words: Words, scene: &Scene, side: Side) -> String {
    let active = scene.active(side);
    let types: Vec<_> = active
        .types()
        .iter()
        .map(|name| battle::type_name(words, scene.pack(side), name))
        .collect();
    let name = format!(
        "{} ({})",
        battle::creature(words, scene, scene.side(side).active),
        types.join("/")
    );
    let members = scene.side(side).members.iter();
    let unseen = std::iter::repeat_n('?', scene.side(side).unseen);
    let team: String =
        members.map(|member| if member.hp > 0 { '●' } else { '○' }).chain(unseen).collect();
    let notes = battle::conditions(words, active).join(", ");
    let notes = if notes.is_empty() { notes } else { styled(YELLOW, format!(" {notes}")) };
    let bar = health_bar(active.health(), 20);
    let name = styled(BOLD, format!("{name:<32}"));
    let whole =
        if scene.side(side).has_secrets { "%".to_owned() } else { format!("/{}", active.max_hp) };
    format!("{name} {bar} {:>3}{whole} {team}{notes}", active.hp)
}

/// The active creature's form, ability, item and Tera, if it has any.
fn belongings(words: Words, scene: &Scene, side: Side) -> Option<String> {
    let pack = scene.pack(side);
    let active = scene.active(side);
    let form = active.other_form().map(|form| t!(words, "as-form", name = words.name(form.name())));
    let ability = active.shape.ability.map(|ability| words.name(ability.name()));
    let item = active.item.map(|item| words.name(item.name()));
    let tera = active.creature.tera_type().and_then(|name| {
        let key = if active.is_terastallized { "tera-active" } else { "tera-ready" };
        let is_shown = active.is_terastallized || !scene.side(side).has_used_tera;
        is_shown.then(|| t!(words, key, name = battle::type_name(words, pack, name)))
    });
    let parts: Vec<_> = [form, ability, item, tera].into_iter().flatten().collect();
    (pack.is_full() && !parts.is_empty()).then(|| format!("  {}", parts.join(" · ")))
}

fn conditions(words: Words, heading: &str, conditions: &[Held]) -> Option<String> {
    let names: Vec<_> = conditions.iter().map(|held| battle::held(words, held)).collect();
    (!names.is_empty())
        .then(|| format!("{}: {}", t!(words, heading), styled(YELLOW, names.join(", "))))
}

/// What everything in play does, and the player's own moves.
fn info(words: Words, view: &View) -> String {
    let mut lines = Vec::new();
    for (heading, entries) in in_play::groups(words, &Scene::present(view)) {
        lines.push(styled(BOLD, heading));
        for Entry { label, name, description } in entries {
            lines.push(format!("  {name} {} {description}", styled(DIM, format!("[{label}]"))));
        }
    }
    lines.push(styled(BOLD, t!(words, "moves")));
    for known in view.moves(view.active(Side::A)) {
        let pack = view.team(Side::A).pack();
        let facts = battle::move_facts(words, pack, known, known.category()).join(", ");
        let facts = styled(DIM, format!("[{facts}]"));
        lines.push(format!("  {} {facts} {}", words.name(known.name()), words.effect(pack, known)));
    }
    lines.join("\n")
}

fn label(words: Words, view: &View, choice: Choice) -> String {
    let name = battle::choice(words, view, Side::A, choice);
    match choice {
        Choice::Move(slot) => move_label(words, view, &name, slot, false),
        Choice::Detailed(detail) => move_label(words, view, &name, detail.slot(), detail.is_tera()),
        Choice::Switch(member) => {
            let who = Who::new(Side::A, member);
            format!("{name} ({}/{})", view.hp(who), view.max_hp(who))
        }
        _ => name,
    }
}

fn move_label(words: Words, view: &View, name: &str, slot: usize, tera: bool) -> String {
    let Some(outlook) = view.outlook(slot, tera) else { return name.to_owned() };
    let pack = view.team(Side::A).pack();
    let width = if pack.is_full() { 24 } else { 18 };
    let type_name = outlook.move_type.map(|row| words.name(row.name())).unwrap_or_default();
    let effect =
        battle::effectiveness(words, pack, &outlook).map(|(_, text)| text).unwrap_or_default();
    let pp = format!("{}/{}", view.pp(view.active(Side::A), slot), outlook.max_pp);
    format!("{name:<width$} {type_name:<10} PP {pp:<6} {effect}").trim_end().to_owned()
}
